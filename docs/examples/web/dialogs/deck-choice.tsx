import type { JSX } from 'preact';
import { type Deck, standardDeck } from 'tablerules/rule-making-poker';
import { useWords } from '../words/index.js';

/** A choice between the standard deck and the loaded ones. */
export function DeckChoice(props: { decks: Deck[]; chosen: Deck; onChoose(deck: Deck): void }): JSX.Element {
  const words = useWords().deck;
  return (
    <fieldset>
      <legend>{words.choose}</legend>
      {[standardDeck, ...props.decks].map((deck, index) => (
        <label key={index} class="option">
          <input
            type="radio"
            name="deck"
            checked={deck === props.chosen}
            onChange={() => props.onChoose(deck)}
          />
          <span>
            {deck === standardDeck ? words.standard : deck.id} <small>{words.size(deck.rules.length)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
