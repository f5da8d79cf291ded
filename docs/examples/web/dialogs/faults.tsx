import type { JSX } from 'preact';
import type { RulesError } from 'tablerules';
import { describeError } from 'tablerules/text';
import { useWords } from '../words/index.js';

/** Why a file or a text was refused. */
export function Faults({ title, error }: { title: string; error: RulesError }): JSX.Element {
  const words = useWords();
  return (
    <div class="note faults">
      <b>{title}</b>
      <p>{describeError(error, words.language)}</p>
    </div>
  );
}
