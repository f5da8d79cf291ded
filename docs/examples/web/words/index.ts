// The page's own words. Cards, rules, events, faults and the banner come from tablerules/text.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from 'tablerules/text';
import { en, type Words } from './en.js';
import { ko } from './ko.js';

export const WORDS: Record<Language, Words> = { en, ko };

export const WordsContext = createContext(en);

/** The words of the chosen language. They have `names`, so they also serve as the options of tablerules/text. */
export function useWords(): Words {
  return useContext(WordsContext);
}
