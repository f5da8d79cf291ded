// A match in play: the banner, the board and the log.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EitherTypes, Fault, GameRecord } from 'tablerules';
import { describeAction, describeError, describeEvent } from 'tablerules/text';
import { type Level, ME } from './games.js';
import { Log } from './log.js';
import type { BoardProps, Look } from './look.js';
import { type Match, withAction } from './match.js';
import { PlayArea } from './play-area.js';
import { useBots, useHint } from './use-bots.js';
import { useSay, useWords } from './words/index.js';

export function Table<T extends EitherTypes>(props: {
  match: Match<T>;
  look: Look<T>;
  level: Level;
  isPaused: boolean;
  picked: string[];
  pick(things: string[]): void;
  onChange(record: GameRecord<T>, isByPerson: boolean): void;
}): JSX.Element {
  const { match, look, picked } = props;
  const { game, view, history } = match;
  const words = useWords();
  const say = useSay();
  const [refusal, setRefusal] = useState<{ reason: Fault | string; match: Match<T> } | null>(null);
  const [hint, askForHint] = useHint(match);
  const bots = useBots(match, props, play);
  const isMyMove = view.currentPlayer === ME;

  function refuse(reason: Fault | string): void {
    setRefusal({ reason, match });
  }

  function play(action: T['action']): void {
    const result = game.step(match.state, action);
    if (result.ok) props.onChange(withAction(match, action), action.player === ME);
    else refuse(result.error);
  }

  function pick(things: string[]): void {
    setRefusal(null);
    props.pick(things);
  }

  /** The banner's second line. */
  function remark(): string {
    if (bots.hasFailed || hint.status === 'failed') return words.workerFailed;
    if (refusal?.match === match) {
      return typeof refusal.reason === 'string' ? refusal.reason : say(describeError, refusal.reason);
    }
    const ending = history[view.ply].events.find(({ type }) => type === 'game-ended');
    if (ending) return say(describeEvent, ending);
    if (hint.action) return words.hintIs(say(describeAction, hint.action));
    return hint.status === 'thinking' ? words.thinking : '';
  }

  function onHint(): void {
    setRefusal(null);
    if (isMyMove) askForHint();
  }

  function button(): JSX.Element | null {
    if (view.outcome) return null;
    if (picked.length > 0) {
      return (
        <button key="cancel" type="button" onClick={() => pick([])}>
          {words.cancel}
        </button>
      );
    }
    return (
      <button key="hint" type="button" aria-disabled={!isMyMove} onClick={onHint}>
        {words.hint}
      </button>
    );
  }

  const { Board, Status } = look;
  const botMovesAt = bots.movesAt;
  const board: BoardProps<T> = {
    game,
    view,
    history,
    hint: hint.action,
    picked,
    botMovesAt,
    pick,
    play,
    refuse,
  };
  return (
    <div class="table">
      <PlayArea step={`${view.ply} ${picked}`} isPicking={picked.length > 0} onEscape={() => pick([])}>
        <div class={isMyMove || view.outcome ? 'banner mine' : 'banner'} tabIndex={-1}>
          <div>
            <p role="status">
              <Status {...board} />
            </p>
            <p role="alert">{remark()}</p>
          </div>
          {button()}
        </div>
        <Board {...board} />
      </PlayArea>
      <Log match={match} />
    </div>
  );
}
