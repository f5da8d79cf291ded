import type { JSX } from 'preact';
import type { ReviewedMove } from 'tablerules/bots';
import { useWords } from '../words/index.js';

/** The signs that chess players give to errors. */
const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export type ErrorVerdict = keyof typeof SIGNS;

export function isError<Move extends ReviewedMove>(move: Move): move is Move & { verdict: ErrorVerdict } {
  return move.verdict in SIGNS;
}

interface Point {
  ply: number;
  /** The chance to win, from 0 to 1. */
  value: number;
}

/** The person's chance to win before each decision, with a button on each error. */
export function Chart(props: {
  moves: ReviewedMove[];
  end: Point;
  shown: number;
  onShow(ply: number): void;
}): JSX.Element {
  const { moves, end } = props;
  const words = useWords().review;
  const x = ({ ply }: Point): number => (100 * ply) / end.ply;
  const y = ({ value }: Point): number => 100 * (1 - value);
  const points = [...moves, end];
  const line = points.map((point) => `${x(point)},${y(point)}`).join(' ');
  const percents = points.map(({ value }) => Math.round(100 * value));
  return (
    <div class="chart">
      <div class="scale" aria-hidden="true">
        <small>100%</small>
        <small>50%</small>
        <small>0%</small>
      </div>
      <div class="plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={words.course(percents[0], Math.max(...percents))}
        >
          <path class="grid" d="M0,0H100 M0,50H100 M0,100H100" />
          <polygon points={`${x(points[0])},100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        {moves.filter(isError).map((error, index) => (
          <button
            key={error.ply}
            type="button"
            class={error.verdict}
            style={{ left: `${x(error)}%`, top: `${y(error)}%` }}
            aria-label={`${index + 1}. ${words.verdict(error.verdict, Math.round(100 * error.loss))}`}
            aria-current={error.ply === props.shown}
            onClick={() => props.onShow(error.ply)}
          >
            {SIGNS[error.verdict]}
          </button>
        ))}
      </div>
    </div>
  );
}
