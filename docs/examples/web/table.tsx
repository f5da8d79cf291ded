// A match in play: the banner, the board and the log.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EitherTypes, Fault, GameRecord } from 'tablerules';
import type { ActionAnalysis, ReviewedMove } from 'tablerules/bots';
import { describeError, describeEvent } from 'tablerules/text';
import { Banner, type BannerButton } from './banner.js';
import { type Level, ME } from './games.js';
import { Hints } from './hints.js';
import { Log } from './log.js';
import type { BoardProps, Look } from './look.js';
import { type Match, withAction } from './match.js';
import { PlayArea } from './play-area.js';
import { Review } from './review/review.js';
import { useBots } from './use-bots.js';
import { useCoach } from './use-coach.js';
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
  const { game, record, view, history } = match;
  const words = useWords();
  const say = useSay();
  const [refusal, setRefusal] = useState<{ reason: Fault | string; match: Match<T> } | null>(null);
  const [hints, askForHints] = useCoach<ActionAnalysis<T['action']>[]>(match, { type: 'hint', view });
  const [review, askForReview] = useCoach<ReviewedMove<T['action']>[]>(match, { type: 'review', record });
  const [inReview, setInReview] = useState<Match<T> | null>(null);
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

  function remark(): ComponentChildren {
    if (bots.hasFailed || hints.status === 'failed' || review.status === 'failed') return words.workerFailed;
    if (hints.status === 'thinking' || review.status === 'thinking') return words.thinking;
    if (refusal?.match === match) {
      return typeof refusal.reason === 'string' ? refusal.reason : say(describeError, refusal.reason);
    }
    const ending = history[view.ply].events.find(({ type }) => type === 'game-ended');
    if (ending) return say(describeEvent, ending);
    return hints.answer && <Hints moves={hints.answer} />;
  }

  function onHint(): void {
    setRefusal(null);
    if (isMyMove) askForHints();
  }

  function onReview(): void {
    setInReview(match);
    askForReview();
  }

  function button(): BannerButton {
    if (view.outcome) return { text: words.review.open, onPress: onReview };
    if (picked.length > 0) return { text: words.cancel, onPress: () => pick([]) };
    return { text: words.hint, isDisabled: !isMyMove, onPress: onHint };
  }

  if (inReview === match && review.answer) {
    return <Review match={match} look={look} moves={review.answer} onClose={() => setInReview(null)} />;
  }

  const { Board, Status } = look;
  const hint = hints.answer?.[0].action;
  const board: BoardProps<T> = {
    view,
    game,
    history,
    hint,
    picked,
    botMovesAt: bots.movesAt,
    pick,
    play,
    refuse,
  };
  return (
    <div class="table">
      <PlayArea
        step={`${view.ply} ${picked}`}
        inSight={picked.length > 0 ? '.legal' : null}
        onEscape={() => pick([])}
      >
        <Banner
          isMine={isMyMove || view.outcome !== null}
          status={<Status {...board} />}
          remark={remark()}
          button={button()}
        />
        <Board {...board} />
      </PlayArea>
      <Log kind={match.kind} history={history} />
    </div>
  );
}
