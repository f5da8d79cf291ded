// When the bots move, and when a hint is worked out. Any change to the match takes back the open question.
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
  const { kind, game, deck, state, view } = match;
  const seat = isPaused || view.currentPlayer === ME ? null : view.currentPlayer;
  const movesAt = useMemo(
    () => (seat === null ? null : performance.now() + pauseBeforeBot(match)),
    [match, seat, level],
  );
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    setFailed(false);
    if (seat === null || movesAt === null) return;
    return think({
      question: {
        id: kind.id,
        houseRules: game.houseRules,
        deck,
        view: game.view(state, seat),
        adviser: level,
      },
      pause: movesAt - performance.now(),
      onAnswer: play,
      onFailure: () => setFailed(true),
    });
  }, [match, seat, level]);
  return { movesAt, hasFailed };
}

export interface Hint<T extends GameTypes> {
  status: 'none' | 'thinking' | 'ready' | 'failed';
  action?: T['action'];
}

/** The hint for the position, and a function that asks for it. */
export function useHint<T extends GameTypes>(match: Match<T>): [Hint<T>, () => void] {
  const [asked, setAsked] = useState<Hint<T> & { match: Match<T> }>({ status: 'none', match });
  const hint: Hint<T> = asked.match === match ? asked : { status: 'none' };
  useLayoutEffect(() => {
    if (hint.status !== 'thinking') return;
    const { kind, game, deck, view } = match;
    return think({
      question: { id: kind.id, houseRules: game.houseRules, deck, view, adviser: 'hint' },
      pause: 0,
      onAnswer: (action) => setAsked({ status: 'ready', action, match }),
      onFailure: () => setAsked({ status: 'failed', match }),
    });
  }, [match, hint.status]);
  return [hint, () => setAsked({ status: 'thinking', match })];
}
