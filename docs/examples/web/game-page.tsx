// One game's page: its save, the buttons that replace the match, and the table.
import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createRecord, type GameRecord, randomSeed } from 'tablerules';
import { SEED } from './address.js';
import { HowToPlay, NewGame } from './dialogs.js';
import { type Kind, LEVELS, variantsOf } from './games.js';
import { openMatch, withoutLastDecision } from './match.js';
import { useChoice } from './storage.js';
import { type BoardProps, type Described, Table } from './table.js';
import { useSave } from './use-save.js';
import { useWords } from './words/index.js';

const USUAL_PLAYERS = 4;

export function GamePage<T extends Described>(props: {
  kind: Kind<T>;
  Board: ComponentType<BoardProps<T>>;
}): JSX.Element {
  const { kind, Board } = props;
  const words = useWords();
  const [level, setLevel] = useChoice('opponents', LEVELS, 'regular');
  const [dialog, setDialog] = useState<'how-to-play' | 'new-game' | null>(null);
  const save = useSave(kind.id, () => deal(USUAL_PLAYERS, kind.houseRules));
  const match = useMemo(() => openMatch(kind, save.text), [save.text]);
  const undone = match && withoutLastDecision(match);
  const variants = match ? variantsOf(kind, match.game) : [];

  function deal(players: number, houseRules: object): GameRecord<T> {
    return createRecord(kind.create(houseRules), { players, seed: SEED ?? randomSeed() }, []);
  }

  return (
    <>
      <nav class="row" aria-label={words.thisGame}>
        <button type="button" onClick={() => setDialog('how-to-play')}>
          {words.howToPlay}
        </button>
        <button type="button" onClick={() => setDialog('new-game')}>
          {words.newGame}
        </button>
        <button type="button" aria-disabled={!undone} onClick={() => undone && save.replace(undone)}>
          {words.undo}
        </button>
        <label class="row">
          {words.opponents}
          <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
            {LEVELS.map((name) => (
              <option key={name} value={name}>
                {words.levels[name]}
              </option>
            ))}
          </select>
        </label>
        {variants.map((name) => (
          <span key={name} class="tag">
            {words.variants[name].title}
          </span>
        ))}
      </nav>
      <section aria-label={words.saving} aria-live="polite">
        {save.isUnsaved && <p class="note">{words.cannotSave}</p>}
        {match && save.isFromOtherTab && (
          <p class="note row">
            {words.otherTab}
            <button type="button" onClick={() => save.replace(match.record)}>
              {words.playHere}
            </button>
          </p>
        )}
      </section>
      {match ? (
        <Table
          match={match}
          Board={Board}
          level={level}
          // Only one tab plays for the bots: the one that saved last.
          isPaused={save.isFromOtherTab || dialog !== null}
          onChange={save.replace}
        />
      ) : (
        <main class="note">{words.damaged}</main>
      )}
      {dialog === 'how-to-play' && (
        <HowToPlay id={kind.id} variants={variants} onClose={() => setDialog(null)} />
      )}
      {dialog === 'new-game' && (
        <NewGame
          kind={kind}
          players={match?.view.players ?? USUAL_PLAYERS}
          erasesGame={undone !== null && !match?.view.outcome}
          onStart={(players, houseRules) => save.replace(deal(players, houseRules))}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
