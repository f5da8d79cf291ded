import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { EitherTypes } from 'tablerules';
import { describeEvent, describeRound } from 'tablerules/text';
import type { Match } from './match.js';
import { useSay, useWords } from './words/index.js';

/** What has happened, newest first. */
export function Log<T extends EitherTypes>({
  kind,
  history,
}: Pick<Match<T>, 'kind' | 'history'>): JSX.Element {
  const words = useWords();
  const say = useSay();
  const lines = useMemo(() => {
    const events = history
      .slice(1)
      .filter((_, ply) => !kind.silentAnswer?.(history[ply].view))
      .flatMap((entry) => entry.events)
      .filter(({ type }) => type !== 'turn-started');
    return [
      // The deal is no event, so the first round and its trump come from the first view.
      { type: 'round-started', text: say(describeRound, history[0].view) },
      ...events.map((event) => ({ type: event.type, text: say(describeEvent, event) })),
    ];
  }, [history, words]);
  return (
    <aside class="log">
      <h2 id="log-title">{words.log}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div role="log" aria-labelledby="log-title" tabIndex={0}>
        {lines
          .map(({ type, text }, index) => (
            <p key={index} class={type}>
              {text}
            </p>
          ))
          .reverse()}
      </div>
    </aside>
  );
}
