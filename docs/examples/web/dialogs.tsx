import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from 'tablerules';
import type { GameId, Kind, Variant } from './games.js';
import { read, write } from './storage.js';
import { useWords } from './words/index.js';

function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={props.onClose}>
      {/* With the focus here, a long dialog opens at its top, and a second Enter confirms nothing. */}
      <h2 id="dialog-title" tabIndex={-1} autofocus>
        {props.title}
      </h2>
      {props.children}
    </dialog>
  );
}

export function HowToPlay(props: { id: GameId; variants: Variant[]; onClose(): void }): JSX.Element {
  const words = useWords();
  return (
    <Dialog title={words.howToPlay} onClose={props.onClose}>
      <dl>
        {words.rules[props.id].map(([topic, text]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        {props.variants.map((name) => (
          <div key={name} class="note">
            <dt>{words.inThisGame(words.variants[name].title)}</dt>
            <dd>{words.variants[name].text}</dd>
          </div>
        ))}
      </dl>
      <form method="dialog" class="row end">
        <button type="submit" class="primary">
          {words.close}
        </button>
      </form>
    </Dialog>
  );
}

export function NewGame<T extends GameTypes>(props: {
  kind: Kind<T>;
  players: number;
  erasesGame: boolean;
  onStart(players: number, houseRules: object): void;
  onClose(): void;
}): JSX.Element {
  const { kind } = props;
  const words = useWords();
  const key = `${kind.id}:variants`;
  const lastChosen = read(key)?.split(',') ?? [];

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    const form = new FormData(event.currentTarget, event.submitter);
    if (!form.has('start')) return;
    const chosen = kind.variants.filter(({ name }) => form.has(name));
    write(key, chosen.map(({ name }) => name).join(','));
    const changes = chosen.map(({ houseRules }) => houseRules);
    props.onStart(Number(form.get('players')), Object.assign({}, kind.houseRules, ...changes));
  }

  return (
    <Dialog title={words.newGame} onClose={props.onClose}>
      <form method="dialog" onSubmit={onSubmit}>
        <fieldset class="row">
          <legend>{words.players}</legend>
          {kind.playerCounts.map((count) => (
            <label key={count} class="option">
              <input type="radio" name="players" value={count} defaultChecked={count === props.players} />
              {count}
            </label>
          ))}
        </fieldset>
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
        {props.erasesGame && <p class="note">{words.erasesGame}</p>}
        <div class="row end">
          <button type="submit">{words.cancel}</button>
          <button type="submit" name="start" class="primary">
            {props.erasesGame ? words.eraseAndStart : words.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
