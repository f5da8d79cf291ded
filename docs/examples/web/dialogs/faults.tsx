import type { JSX } from 'preact';
import type { RulesError } from 'tablerules';
import { describeError } from 'tablerules/text';
import { useWords } from '../words/index.js';

/** Why a file or a text was refused. */
export function Faults({ title, error }: { title: string; error: RulesError }): JSX.Element {
  const words = useWords();
  const { fault } = error;
  const needsDeck = 'issues' in fault && fault.issues.some(({ reason }) => reason === 'other-deck');
  return (
    <div class="note faults">
      <b>{title}</b>
      {/* The library gives a heading, and then a line for each fault. */}
      {describeError(error, words.language)
        .split('\n')
        .map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      {needsDeck && <p>{words.deck.needed}</p>}
    </div>
  );
}
