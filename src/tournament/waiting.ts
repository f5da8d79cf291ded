/** Waiting for promises, on engines that may lack timers and may have only part of `AbortSignal`. */

/** `AbortSignal` in a program that has that type, and otherwise the part of it that a tournament needs. */
export type TournamentSignal = typeof globalThis extends { AbortSignal: { prototype: infer Signal } }
  ? Signal
  : {
      /** Whether it has been aborted. */
      readonly aborted: boolean;
      /** Why. React Native's signals do not say. */
      readonly reason?: unknown;
      /** Starts to listen. */
      addEventListener(type: 'abort', listener: () => void): void;
      /** Stops listening. */
      removeEventListener(type: 'abort', listener: () => void): void;
    };

export type Signal = TournamentSignal | null | undefined;

interface Timers {
  readonly setTimeout?: (run: () => void, ms: number) => unknown;
  readonly clearTimeout?: (timer: unknown) => void;
}

function timers(): Timers {
  return globalThis as Timers;
}

export function isPromiseLike(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && value !== null && 'then' in value && typeof value.then === 'function';
}

export function throwIfAborted(signal: Signal): void {
  if (!signal?.aborted) return;
  if (signal.reason !== undefined) throw signal.reason;
  throw Object.assign(new Error('The games were aborted.'), { name: 'AbortError' });
}

/** How long games may keep the thread. A pause takes 1 to 4 ms, so one after each quick game would cost too much. */
const SLICE_MS = 50;

/** So many moves take over a millisecond. If the clock has not moved by then, it stands still, as on Cloudflare Workers. */
const MOVES_ON_STILL_CLOCK = 2000;

/** Pauses a run now and then, so that timers and input get their turn, and an abort can arrive. */
export class Pacer {
  private sliceStart: number = Date.now();
  private lastReading: number = this.sliceStart;
  private sameReadings = 0;

  /** Ask this before each move. */
  isDue(): boolean {
    const now = Date.now();
    this.sameReadings = now === this.lastReading ? this.sameReadings + 1 : 0;
    this.lastReading = now;
    // A clock can also be set back.
    return Math.abs(now - this.sliceStart) >= SLICE_MS || this.sameReadings >= MOVES_ON_STILL_CLOCK;
  }

  /** `setImmediate` would be quicker, but React Native runs it as a microtask, which gives nothing else a turn. */
  async pause(signal: Signal): Promise<void> {
    const { setTimeout } = timers();
    if (setTimeout) await new Promise<void>((resolve) => setTimeout(resolve, 0));
    throwIfAborted(signal);
    this.sliceStart = Date.now();
    this.sameReadings = 0;
  }
}

/** What `waitFor` gives when it stops waiting. */
export const NO_ANSWER: unique symbol = /* @__PURE__ */ Symbol('no answer');

/**
 * Settles as the promise does, or gives `NO_ANSWER` on an abort or at the deadline, a time of `Date.now()`.
 * A rejection that comes after that is dropped. No timer or listener is left behind.
 */
export async function waitFor(
  promise: PromiseLike<unknown>,
  signal: Signal,
  deadline: number | null = null,
): Promise<unknown> {
  const { setTimeout, clearTimeout } = timers();
  let giveUp = (): void => {};
  const answer = new Promise((resolve, reject) => {
    giveUp = () => resolve(NO_ANSWER);
    Promise.resolve(promise).then(resolve, reject);
  });
  if (signal?.aborted) giveUp();
  signal?.addEventListener('abort', giveUp);
  const timer = deadline === null ? undefined : setTimeout?.(giveUp, Math.max(0, deadline - Date.now()));
  try {
    return await answer;
  } finally {
    signal?.removeEventListener('abort', giveUp);
    if (timer !== undefined) clearTimeout?.(timer);
  }
}
