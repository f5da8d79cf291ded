// The window in which the person can seize a bot's turn.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Types } from 'tablerules/rule-making-poker';
import { poker } from '../games.js';
import type { BoardProps } from '../look.js';
import { SEIZE_PAUSE } from '../use-bots.js';
import { useWords } from '../words/index.js';

/**
 * Milliseconds for which the bar stays after the window has closed, and does nothing. A press that comes just too late
 * would otherwise take what lies under the bar, or seize the turn after.
 */
const TOO_LATE = 800;

/** It turns true just before the bot moves, so that the bar never leaves the page in between. */
function useTooLate(closesAt: number | null): boolean {
  const [isTooLate, setTooLate] = useState(false);
  useLayoutEffect(() => {
    if (closesAt === null) return;
    const timer = setTimeout(
      () => {
        setTooLate(true);
        setTimeout(() => setTooLate(false), TOO_LATE);
      },
      closesAt - performance.now() - 20,
    );
    return () => clearTimeout(timer);
  }, [closesAt]);
  return isTooLate;
}

function Countdown({ closesAt }: { closesAt: number | null }): JSX.Element {
  const { seconds } = useWords().poker;
  const [, setTick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 100);
    return () => clearInterval(timer);
  }, []);
  const left = closesAt === null ? SEIZE_PAUSE : Math.max(closesAt - performance.now(), 0);
  return (
    <>
      <span role="timer">{seconds(Math.ceil(left / 1000))}</span>
      <progress aria-hidden="true" max={SEIZE_PAUSE} value={left} />
    </>
  );
}

export function SeizeBar({ view, botMovesAt, play }: BoardProps<Types>): JSX.Element | null {
  const words = useWords();
  const seizure = poker.seizure?.(view);
  const closesAt = seizure && view.phase === 'turn' ? botMovesAt : null;

  const isTooLate = useTooLate(closesAt);

  function seize(): void {
    if (seizure && !isTooLate) play(seizure);
  }

  if (!seizure && !isTooLate) return null;
  return (
    <div class="move-bar seize-bar">
      {isTooLate ? (
        <p>{words.poker.tooLate}</p>
      ) : (
        <p>
          {words.poker.turnOf(words.names[view.turn])} · <Countdown closesAt={closesAt} />
        </p>
      )}
      <button type="button" class="seize" aria-disabled={isTooLate} onClick={seize}>
        {words.poker.seize}
      </button>
    </div>
  );
}
