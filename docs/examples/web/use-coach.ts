import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameTypes } from 'tablerules';
import type { Match } from './match.js';
import { think } from './think.js';
import type { Task } from './worker.js';

export interface Advice<Answer> {
  status: 'none' | 'thinking' | 'ready' | 'failed';
  answer?: Answer;
}

/** The coach's answer to a task, and a function that asks for it. Any change to the match takes the question back. */
export function useCoach<Answer>(match: Match<GameTypes>, task: Task): [Advice<Answer>, () => void] {
  const [asked, setAsked] = useState<Advice<Answer> & { match: object }>({ status: 'none', match });
  const advice: Advice<Answer> = asked.match === match ? asked : { status: 'none' };
  useLayoutEffect(() => {
    if (advice.status !== 'thinking') return;
    return think<Answer>(match, {
      task,
      pause: 0,
      onAnswer: (answer) => setAsked({ status: 'ready', answer, match }),
      onFailure: () => setAsked({ status: 'failed', match }),
    });
  }, [match, advice.status]);

  function ask(): void {
    if (advice.status !== 'ready') setAsked({ status: 'thinking', match });
  }
  return [advice, ask];
}
