// The page's own words. Cards, rules, events, faults and the banner come from tablerules/text.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Deck } from 'tablerules/rule-making-poker';
import type { Language, TextOptions } from 'tablerules/text';
import { en, type Words } from './en.js';
import { ko } from './ko.js';

export const WORDS: Record<Language, Words> = { en, ko };

export const WordsContext = createContext(en);

/** The deck that is played with, for the names of its rules. */
export const DeckContext = createContext<Deck | undefined>(undefined);

/** The words of the chosen language. */
export function useWords(): Words {
  return useContext(WordsContext);
}

type Describer<Value> = (value: Value, language: string, options: TextOptions) => string;

/** Calls a function of tablerules/text with the language, the names and the deck: `say(describeEvent, event)`. */
export function useSay(): <Value>(describe: Describer<Value>, value: Value) => string {
  const { language, names } = useWords();
  const deck = useContext(DeckContext);
  return (describe, value) => describe(value, language, { names, deck });
}
