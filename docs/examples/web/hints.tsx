import type { JSX } from 'preact';
import type { EitherTypes } from 'tablerules';
import type { ActionAnalysis } from 'tablerules/bots';
import { describeAction } from 'tablerules/text';
import { useSay, useWords } from './words/index.js';

const SHOWN = 3;

/** The best few moves, each with its chance to win. */
export function Hints({ moves }: { moves: ActionAnalysis<EitherTypes['action']>[] }): JSX.Element {
  const words = useWords();
  const say = useSay();
  return (
    <ol class="hints" aria-label={words.hint}>
      {moves.slice(0, SHOWN).map(({ action, value }, index) => (
        <li key={index}>
          <span class="chance">{words.toWin(Math.round(100 * value))}</span> {say(describeAction, action)}
        </li>
      ))}
    </ol>
  );
}
