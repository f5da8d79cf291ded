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

export type Signal = TournamentSignal | undefined;

interface Timers {
  readonly setImmediate?: (run: () => void) => unknown;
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
  throw Object.assign(new Error('The tournament was aborted.'), { name: 'AbortError' });
}

/** Lets timers and input run, so that an abort can arrive. `setTimeout` alone would cost more than a quick game. */
export function breathe(): Promise<void> {
  const { setImmediate, setTimeout } = timers();
  return new Promise((resolve) => {
    if (setImmediate) setImmediate(resolve);
    else if (setTimeout) setTimeout(resolve, 0);
    else resolve();
  });
}

/** What `waitFor` gives when it stops waiting. */
export const NO_ANSWER: unique symbol = /* @__PURE__ */ Symbol('no answer');

/**
 * Settles as the promise does, or gives `NO_ANSWER` on an abort or after `limitMs`. A rejection that comes after
 * that is dropped. No timer or listener is left behind.
 */
export async function waitFor(
  promise: PromiseLike<unknown>,
  signal: Signal,
  limitMs: number = Infinity,
): Promise<unknown> {
  const { setTimeout, clearTimeout } = timers();
  let giveUp = (): void => {};
  const answer = new Promise((resolve, reject) => {
    giveUp = () => resolve(NO_ANSWER);
    Promise.resolve(promise).then(resolve, reject);
  });
  if (signal?.aborted) giveUp();
  signal?.addEventListener('abort', giveUp);
  const timer = limitMs === Infinity ? undefined : setTimeout?.(giveUp, Math.max(0, limitMs));
  try {
    return await answer;
  } finally {
    signal?.removeEventListener('abort', giveUp);
    if (timer !== undefined) clearTimeout?.(timer);
  }
}
