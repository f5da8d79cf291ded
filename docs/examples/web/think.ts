// The page's side of `worker.ts`.
import type { BaseAction } from 'tablerules';
import type { Question } from './worker.js';

const idle: Worker[] = [];

export interface Request {
  question: Question;
  /** The answer is held back until this many milliseconds have passed. */
  pause: number;
  onAnswer(action: BaseAction): void;
  onFailure(): void;
}

/** Asks a worker. Returns a function that takes the question back: no answer comes after it. */
export function think({ question, pause, onAnswer, onFailure }: Request): () => void {
  const worker = idle.pop() ?? new Worker('worker.js');
  const due = performance.now() + pause;
  let timer: number | undefined;
  worker.onerror = onFailure;
  worker.onmessage = ({ data }) => {
    idle.push(worker);
    timer = window.setTimeout(() => onAnswer(data), due - performance.now());
  };
  worker.postMessage(question);
  return () => {
    // A worker that is still thinking cannot be interrupted, only ended.
    if (timer === undefined) worker.terminate();
    else clearTimeout(timer);
  };
}
