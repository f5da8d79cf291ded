import type { JSX, TargetedSubmitEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type GameRecord, type GameTypes, RulesError } from 'tablerules';
import { type Deck, standardDeck } from 'tablerules/rule-making-poker';
import { describeError } from 'tablerules/text';
import { attempt } from '../attempt.js';
import type { Kind } from '../games.js';
import { deal } from '../match.js';
import { read, write } from '../storage.js';
import { useWords } from '../words/index.js';
import { DeckChoice } from './deck-choice.js';
import { Dialog } from './dialog.js';

export function NewGame<T extends GameTypes>(props: {
  kind: Kind<T>;
  players: number;
  decks: Deck[];
  /** The deck that is chosen at first. */
  deck: Deck | undefined;
  erasesGame: boolean;
  onStart(record: GameRecord<T>): void;
  onClose(): void;
}): JSX.Element {
  const { kind, decks, erasesGame } = props;
  const words = useWords();
  const form = useRef<HTMLFormElement>(null);
  const [deck, setDeck] = useState(props.deck ?? standardDeck);
  const [refusal, setRefusal] = useState<RulesError | null>(null);
  const key = `${kind.id}:variants`;
  const lastChosen = read(key)?.split(',') ?? [];

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const chosen = kind.variants.filter(({ name }) => fields.has(name));
    const houseRules = Object.assign({}, kind.houseRules, ...chosen.map(({ houseRules }) => houseRules));
    // A small deck may have too few rules for this many players.
    const record = attempt(() => deal(kind.create(houseRules, deck), Number(fields.get('players'))));
    if (record instanceof RulesError) {
      setRefusal(record);
      return;
    }
    write(key, chosen.map(({ name }) => name).join(','));
    props.onStart(record);
    props.onClose();
  }

  return (
    <Dialog
      title={words.newGame}
      onEnter={erasesGame ? undefined : () => form.current?.requestSubmit()}
      onClose={props.onClose}
    >
      <form ref={form} onSubmit={onSubmit}>
        <fieldset class="row">
          <legend>{words.players}</legend>
          {kind.playerCounts.map((count) => (
            <label key={count} class="option">
              <input type="radio" name="players" value={count} defaultChecked={count === props.players} />
              {count}
            </label>
          ))}
        </fieldset>
        {kind.hasDecks && decks.length > 0 && <DeckChoice decks={decks} chosen={deck} onChoose={setDeck} />}
        {kind.variants.length > 0 && (
          <fieldset>
            <legend>{words.houseRules}</legend>
            {kind.variants.map(({ name }) => (
              <label key={name} class="option">
                <input type="checkbox" name={name} defaultChecked={lastChosen.includes(name)} />
                <span>
                  {words.variants[name].title} <small>{words.variants[name].text}</small>
                </span>
              </label>
            ))}
          </fieldset>
        )}
        {refusal && (
          <p class="note" role="alert">
            {describeError(refusal, words.language)}
          </p>
        )}
        {erasesGame && <p class="note">{words.erasesGame}</p>}
        <div class="row end">
          <button type="button" onClick={props.onClose}>
            {words.cancel}
          </button>
          <button type="submit" class="primary">
            {erasesGame ? words.eraseAndStart : words.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
