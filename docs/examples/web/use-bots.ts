// When the bots move, and when a hint is worked out. Any change to the match takes back the open question.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameTypes } from 'tablerules';
import { PACE } from './address.js';
import { type Level, ME } from './games.js';
import type { Match } from './match.js';
import { think } from './think.js';

/** Milliseconds that a person who can seize gets before each turn of a bot, however fast the pace. */
const SEIZE_PAUSE = Math.max(PACE, 2500);

/** Plays for the bots, unless they are paused. Returns whether they have failed to answer. */
export function useBots<T extends GameTypes>(
  match: Match<T>,
  { level, isPaused }: { level: Level; isPaused: boolean },
  play: (action: T['action']) => void,
): boolean {
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    const { kind, game, state, view } = match;
    const seat = view.currentPlayer;
    setFailed(false);
    if (isPaused || seat === null || seat === ME) return;
    return think({
      question: { id: kind.id, houseRules: game.houseRules, view: game.view(state, seat), adviser: level },
      pause: kind.seizure?.(view) ? SEIZE_PAUSE : PACE,
      onAnswer: play,
      onFailure: () => setFailed(true),
    });
  }, [match, level, isPaused]);
  return hasFailed;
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
    const { kind, game, view } = match;
    return think({
      question: { id: kind.id, houseRules: game.houseRules, view, adviser: 'hint' },
      pause: 0,
      onAnswer: (action) => setAsked({ status: 'ready', action, match }),
      onFailure: () => setAsked({ status: 'failed', match }),
    });
  }, [match, hint.status]);
  return [hint, () => setAsked({ status: 'thinking', match })];
}
