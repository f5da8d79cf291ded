// Copies the game as text, and opens text that is pasted.
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type GameRecord, openGame, RulesError } from 'tablerules';
import type { Deck } from 'tablerules/rule-making-poker';
import { attempt } from '../attempt.js';
import { type GameId, idOf } from '../games.js';
import { useWords } from '../words/index.js';
import { Dialog } from './dialog.js';
import { Faults } from './faults.js';

function Copy({ text }: { text: string }): JSX.Element {
  const words = useWords().text;
  const area = useRef<HTMLTextAreaElement>(null);
  const [result, setResult] = useState<'copied' | 'copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult('copied');
    } catch {
      // A page has no clipboard without HTTPS, and the person may have forbidden it.
      area.current?.focus();
      area.current?.select();
      setResult('copyByHand');
    }
  }

  return (
    <>
      <label class="field-label">
        {words.thisGame}
        <textarea ref={area} rows={6} readOnly value={text} />
      </label>
      <div class="row">
        <button type="button" onClick={copy}>
          {words.copy}
        </button>
        <small role="status">{words[result ?? 'secret']}</small>
      </div>
    </>
  );
}

export function GameText(props: {
  /** The game on the table, if there is one. */
  text: string | null;
  decks: Deck[];
  isInProgress(id: GameId): boolean;
  onOpen(id: GameId, record: GameRecord): void;
  onClose(): void;
}): JSX.Element {
  const { decks } = props;
  const words = useWords();
  const [pasted, setPasted] = useState('');
  const opened = useMemo(
    () => (pasted.trim() ? attempt(() => openGame(pasted, { decks })) : null),
    [pasted, decks],
  );
  const game = opened instanceof RulesError ? null : opened;
  const erases = useMemo(() => game?.record && props.isInProgress(idOf(game)), [game]);

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!game?.record) return;
    props.onOpen(idOf(game), game.record);
    props.onClose();
  }

  return (
    <Dialog title={words.gameText} onClose={props.onClose}>
      {props.text && <Copy text={props.text} />}
      <form onSubmit={onSubmit}>
        <label class="field-label">
          {words.text.paste}
          <textarea rows={4} spellcheck={false} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <div role="alert">
          {opened instanceof RulesError && <Faults title={words.text.refused} error={opened} />}
          {game && !game.record && <p class="note">{words.text.noMoves}</p>}
          {game && erases && <p class="note">{words.text.erases(words.games[idOf(game)])}</p>}
        </div>
        <div class="row end">
          <button type="button" onClick={props.onClose}>
            {words.close}
          </button>
          <button type="submit" class="primary" disabled={!game?.record}>
            {erases ? words.text.eraseAndOpen : words.text.open}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
