// The review of a finished game: a chart, and the position of each error with the better move.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { EitherTypes } from 'tablerules';
import type { ReviewedMove } from 'tablerules/bots';
import { describeAction } from 'tablerules/text';
import { Banner } from '../banner.js';
import { ME } from '../games.js';
import { Log } from '../log.js';
import type { Look } from '../look.js';
import type { Match } from '../match.js';
import { PlayArea } from '../play-area.js';
import { useSay, useWords } from '../words/index.js';
import { Chart, isError } from './chart.js';

/** The page passes for the person at each seizing prompt. If they then seized that turn, the pass was not their choice. */
function isOverruled<T extends EitherTypes>({ kind, record, history }: Match<T>, ply: number): boolean {
  if (!kind.silentAnswer?.(history[ply].view)) return false;
  const next = record.actions.findIndex(({ type }, index) => index >= ply && type !== 'pass');
  return next > ply && record.actions[next].player === ME && kind.seizure?.(history[next].view) !== undefined;
}

function ignore(): void {}

export function Review<T extends EitherTypes>(props: {
  match: Match<T>;
  look: Look<T>;
  moves: ReviewedMove<T['action']>[];
  onClose(): void;
}): JSX.Element {
  const { match, onClose } = props;
  const { Board } = props.look;
  const words = useWords().review;
  const say = useSay();
  const moves = props.moves.filter(({ ply }) => !isOverruled(match, ply));
  const errors = moves.filter(isError);
  const [ply, show] = useState(match.view.ply);
  const error = errors.find((error) => error.ply === ply);
  const next = errors.find((error) => error.ply > ply) ?? errors.at(0);
  const history = useMemo(() => match.history.slice(0, ply + 1), [match, ply]);
  // Nothing can be played here, so no turn can be seized.
  const view = useMemo(() => ({ ...history[ply].view, earlyActions: [] }), [history]);
  const winners = match.view.outcome?.winners ?? [];

  return (
    <div class="table">
      <PlayArea step={String(ply)} inSight=".hinted" onEscape={onClose}>
        <Banner
          isMine
          status={
            error
              ? `${words.verdict(error.verdict, Math.round(100 * error.loss))} ${words.played(say(describeAction, error.action))}`
              : words.summary(errors.length, moves.length)
          }
          remark={error && words.better(say(describeAction, error.best))}
          button={{ text: words.next, isDisabled: !next, onPress: () => next && show(next.ply) }}
        />
        <section class="panel">
          <div class="row heading">
            <h2>{words.chart}</h2>
            <button type="button" onClick={onClose}>
              {words.close}
            </button>
          </div>
          <Chart
            moves={moves}
            end={{ ply: match.view.ply, value: winners.includes(ME) ? 1 / winners.length : 0 }}
            shown={ply}
            onShow={show}
          />
        </section>
        <div class="past">
          <Board
            game={match.game}
            view={view}
            history={history}
            hint={error?.best}
            picked={[]}
            botMovesAt={null}
            pick={ignore}
            play={ignore}
            refuse={ignore}
          />
        </div>
      </PlayArea>
      <Log kind={match.kind} history={history} />
    </div>
  );
}
