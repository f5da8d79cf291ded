// The page's side of `worker.ts`.
import type { GameTypes } from 'tablerules';
import type { Match } from './match.js';
import type { Question, Task } from './worker.js';

const idle: Worker[] = [];

export interface Request<Answer> {
  task: Task;
  /** The answer is held back until this many milliseconds have passed. */
  pause: number;
  onAnswer(answer: Answer): void;
  onFailure(): void;
}

/** Asks a worker. Returns a function that takes the question back: no answer comes after it. */
export function think<Answer>(
  { kind, game, deck }: Match<GameTypes>,
  { task, pause, onAnswer, onFailure }: Request<Answer>,
): () => void {
  const worker = idle.pop() ?? new Worker('worker.js');
  const due = performance.now() + pause;
  let timer: number | undefined;
  worker.onerror = onFailure;
  worker.onmessage = ({ data }) => {
    idle.push(worker);
    timer = window.setTimeout(() => onAnswer(data), due - performance.now());
  };
  worker.postMessage({ id: kind.id, houseRules: game.houseRules, deck, task } satisfies Question);
  return () => {
    // A worker that is still thinking cannot be interrupted, only ended.
    if (timer === undefined) worker.terminate();
    else clearTimeout(timer);
  };
}
