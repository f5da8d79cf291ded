// A match in play: the banner, the board and the log.
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fault, GameRecord, GameTypes } from 'tablerules';
import {
  type DescribedAction,
  type DescribedEvent,
  type DescribedView,
  describeAction,
  describeError,
  describeEvent,
  describeStatus,
} from 'tablerules/text';
import { type Level, ME } from './games.js';
import { Log } from './log.js';
import { type Match, withAction } from './match.js';
import { PlayArea } from './play-area.js';
import { useBots, useHint } from './use-bots.js';
import { useWords } from './words/index.js';

/** The types of a game that `tablerules/text` can put into words. */
export interface Described extends GameTypes {
  action: DescribedAction;
  event: DescribedEvent;
  view: DescribedView & { legalActions: readonly DescribedAction[] };
}

/** What a game's board gets. */
export interface BoardProps<T extends GameTypes> {
  game: Match<T>['game'];
  view: T['view'];
  history: Match<T>['history'];
  hint: T['action'] | undefined;
  /** Makes a move. If it is illegal, the banner says why. */
  play(action: T['action']): void;
}

export function Table<T extends Described>(props: {
  match: Match<T>;
  Board: ComponentType<BoardProps<T>>;
  level: Level;
  isPaused: boolean;
  onChange(record: GameRecord<T>): void;
}): JSX.Element {
  const { match, Board } = props;
  const { game, view, history } = match;
  const words = useWords();
  const [refusal, setRefusal] = useState<{ fault: Fault; match: Match<T> } | null>(null);
  const [hint, askForHint] = useHint(match);
  const botsFailed = useBots(match, props, play);
  const isMyMove = view.currentPlayer === ME;

  function play(action: T['action']): void {
    const result = game.step(match.state, action);
    if (result.ok) props.onChange(withAction(match, action));
    else setRefusal({ fault: result.error, match });
  }

  /** The banner's second line. */
  function remark(): string {
    if (botsFailed || hint.status === 'failed') return words.workerFailed;
    if (refusal?.match === match) return describeError(refusal.fault, words.language, words);
    const ending = history[view.ply].events.find(({ type }) => type === 'game-ended');
    if (ending) return describeEvent(ending, words.language, words);
    if (hint.action) return words.hintIs(describeAction(hint.action, words.language, words));
    return hint.status === 'thinking' ? words.thinking : '';
  }

  function onHint(): void {
    setRefusal(null);
    if (isMyMove) askForHint();
  }

  return (
    <div class="table">
      <PlayArea ply={view.ply}>
        <div class={isMyMove || view.outcome ? 'banner mine' : 'banner'} tabIndex={-1}>
          <div>
            <p role="status">{describeStatus(view, words.language, words)}</p>
            <p role="alert">{remark()}</p>
          </div>
          {!view.outcome && (
            <button type="button" aria-disabled={!isMyMove} onClick={onHint}>
              {words.hint}
            </button>
          )}
        </div>
        <Board game={game} view={view} history={history} hint={hint.action} play={play} />
      </PlayArea>
      <Log match={match} />
    </div>
  );
}
