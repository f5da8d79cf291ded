// Loads a deck file, and offers each deck for play and for printing.
import type { JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { RulesError } from 'tablerules';
import { createRuleMakingPoker, type Deck, parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { attempt } from '../attempt.js';
import { useWords } from '../words/index.js';
import { DeckChoice } from './deck-choice.js';
import { Dialog } from './dialog.js';
import { Faults } from './faults.js';

/** What came of the last file. */
type Loading =
  | { status: 'none' | 'unreadable' }
  | { status: 'refused'; file: string; error: RulesError }
  | { status: 'loaded' | 'print-only'; deck: Deck };

async function load(file: File): Promise<Loading> {
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return { status: 'unreadable' };
  // Given bytes, the library finds the encoding and the line of each fault.
  const deck = attempt(() => parseDeck(bytes));
  if (deck instanceof RulesError) return { status: 'refused', file: file.name, error: deck };
  const needsFunctions = attempt(() => createRuleMakingPoker(deck)) instanceof RulesError;
  return { status: needsFunctions ? 'print-only' : 'loaded', deck };
}

export function DeckDialog(props: {
  /** The newest comes first. */
  decks: Deck[];
  onLoad(deck: Deck): void;
  onPlay(deck: Deck): void;
  onPrint(deck: Deck): void;
  onClose(): void;
}): JSX.Element {
  const words = useWords();
  const [loading, setLoading] = useState<Loading>({ status: 'none' });
  const [picked, pick] = useState<Deck | null>(null);
  const printOnly = loading.status === 'print-only' ? loading.deck : null;
  const decks = printOnly ? [printOnly, ...props.decks] : props.decks;
  const chosen = picked ?? decks[0] ?? standardDeck;

  async function onFile({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const result = await load(file);
    // The same file can then be chosen again, once it is mended.
    input.value = '';
    if (result.status === 'loaded') props.onLoad(result.deck);
    setLoading(result);
    pick(null);
  }

  return (
    <Dialog title={words.decks} onClose={props.onClose}>
      <label class="field-label">
        {words.deck.load}
        <input type="file" onChange={onFile} />
      </label>
      <div role="alert">
        {loading.status === 'unreadable' && <p class="note">{words.deck.unreadable}</p>}
        {loading.status === 'refused' && (
          <Faults title={words.deck.refused(loading.file)} error={loading.error} />
        )}
        {'deck' in loading && (
          <p class="note">
            {words.deck.loaded(loading.deck.id)} {printOnly && words.deck.printOnly}
          </p>
        )}
      </div>
      <DeckChoice decks={decks} chosen={chosen} onChoose={pick} />
      <div class="row end">
        <button type="button" onClick={props.onClose}>
          {words.close}
        </button>
        <button type="button" onClick={() => props.onPrint(chosen)}>
          {words.deck.print}
        </button>
        <button
          type="button"
          class="primary"
          disabled={chosen === printOnly}
          onClick={() => props.onPlay(chosen)}
        >
          {words.deck.play}
        </button>
      </div>
    </Dialog>
  );
}
