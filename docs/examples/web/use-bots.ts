// When the bots move. Any change to the match takes back the open question.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameTypes } from 'tablerules';
import { PACE } from './address.js';
import { type Level, ME } from './games.js';
import type { Match } from './match.js';
import { think } from './think.js';

/** Milliseconds that a person who can seize gets before each turn of a bot, however fast the pace. */
export const SEIZE_PAUSE = Math.max(PACE, 3500);

function pauseBeforeBot<T extends GameTypes>({ kind, view }: Match<T>): number {
  if (!kind.seizure?.(view)) return PACE;
  // Other holders answer at once, so that each turn has one window.
  return kind.isAsking?.(view) ? 0 : SEIZE_PAUSE;
}

export interface Bots {
  /** When the next one will move, by `performance.now()`, or `null` if none is about to. */
  movesAt: number | null;
  hasFailed: boolean;
}

/** Plays for the bots, unless they are paused. */
export function useBots<T extends GameTypes>(
  match: Match<T>,
  { level, isPaused }: { level: Level; isPaused: boolean },
  play: (action: T['action']) => void,
): Bots {
  const { game, state, view } = match;
  const seat = isPaused || view.currentPlayer === ME ? null : view.currentPlayer;
  const movesAt = useMemo(
    () => (seat === null ? null : performance.now() + pauseBeforeBot(match)),
    [match, seat, level],
  );
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    setFailed(false);
    if (seat === null || movesAt === null) return;
    return think(match, {
      task: { type: 'move', view: game.view(state, seat), level },
      pause: movesAt - performance.now(),
      onAnswer: play,
      onFailure: () => setFailed(true),
    });
  }, [match, seat, level]);
  return { movesAt, hasFailed };
}
