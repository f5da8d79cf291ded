import type { JSX } from 'preact';
import type { Variant } from '../games.js';
import type { Topic } from '../words/en.js';
import { useWords } from '../words/index.js';
import { Dialog } from './dialog.js';

export function HowToPlay(props: { topics: Topic[]; variants: Variant[]; onClose(): void }): JSX.Element {
  const words = useWords();
  return (
    <Dialog title={words.howToPlay} onClose={props.onClose}>
      <dl>
        {props.topics.map(([topic, text]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        {props.variants.map((name) => (
          <div key={name} class="note">
            <dt>{words.inThisGame(words.variants[name].title)}</dt>
            <dd>{words.variants[name].text}</dd>
          </div>
        ))}
      </dl>
      <div class="row end">
        <button type="button" class="primary" onClick={props.onClose}>
          {words.close}
        </button>
      </div>
    </Dialog>
  );
}
