// The decks that the person has loaded. A record names its deck by fingerprint, so the deck has to be kept too.
import { useMemo } from 'preact/hooks';
import { RulesError } from 'tablerules';
import { createRuleMakingPoker, type Deck, parseDeck } from 'tablerules/rule-making-poker';
import { attempt } from './attempt.js';
import { readAll, useStored } from './storage.js';

const KEY = 'decks';

function fingerprintOf(deck: Deck): string {
  return createRuleMakingPoker(deck).deckRef.fingerprint;
}

/** Whether a record that names one of these decks names the other too. */
export function isSameDeck(deck: Deck, other: Deck | undefined): boolean {
  return deck.id === other?.id && fingerprintOf(deck) === fingerprintOf(other);
}

/** Each line is a deck. A damaged one is left out, and a game that needs it then asks for its file. */
function parseLines(text: string | null): Deck[] {
  const lines = (text ?? '').split('\n');
  return lines
    .map((line) => attempt(() => parseDeck(line)))
    .flatMap((deck) => (deck instanceof RulesError ? [] : deck));
}

/** The decks, newest first, and a function that adds one. It forgets those that no saved game is played with. */
export function useDecks(): [Deck[], (deck: Deck) => void] {
  const [text, store] = useStored(KEY);
  const decks = useMemo(() => parseLines(text), [text]);

  function add(deck: Deck): void {
    const saves = readAll().filter(([key]) => key !== KEY);
    const isInUse = (fingerprint: string): boolean => saves.some(([, save]) => save.includes(fingerprint));
    const stillNeeded = decks.filter((old) => !isSameDeck(old, deck) && isInUse(fingerprintOf(old)));
    store([deck, ...stillNeeded].map((kept) => JSON.stringify(kept)).join('\n'));
  }

  return [decks, add];
}
