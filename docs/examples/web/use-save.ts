// The saved record of one game, shared by all tabs.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameRecord, GameTypes } from 'tablerules';
import { SEED } from './address.js';
import { isUnsaved, read, watch, write } from './storage.js';

/** An address with a seed has a save of its own, so that it replaces no other game. */
function keyOf(id: string): string {
  const hasThisSeed = read(id)?.includes(`"seed":${JSON.stringify(SEED)}`);
  return SEED === null || hasThisSeed ? id : `${id}?seed=${SEED}`;
}

export interface Save<T extends GameTypes> {
  text: string;
  /** Whether the last change came from another tab. */
  isFromOtherTab: boolean;
  isUnsaved: boolean;
  replace(record: GameRecord<T>): void;
}

export function useSave<T extends GameTypes>(id: string, firstRecord: () => GameRecord<T>): Save<T> {
  const [key] = useState(() => keyOf(id));
  const [shown, show] = useState(() => {
    const text = read(key) ?? JSON.stringify(firstRecord());
    if (read(key) === null) write(key, text);
    return { text, isFromOtherTab: false };
  });

  useLayoutEffect(() => watch(key, (text) => show({ text, isFromOtherTab: true })), [key]);

  function replace(record: GameRecord<T>): void {
    // A tab that was asleep may have missed a newer save. It then shows that save, and drops its own change.
    const newest = read(key) ?? shown.text;
    const isFromOtherTab = newest !== shown.text;
    const text = isFromOtherTab ? newest : JSON.stringify(record);
    if (!isFromOtherTab) write(key, text);
    show({ text, isFromOtherTab });
  }

  return { ...shown, isUnsaved: isUnsaved(key), replace };
}
