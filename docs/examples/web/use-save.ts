// The saved record of one game, and the records that Undo has left. All tabs share them.
import { useLayoutEffect, useState } from 'preact/hooks';
import { openGame, RulesError } from 'tablerules';
import type { Deck } from 'tablerules/rule-making-poker';
import { SEED } from './address.js';
import { attempt } from './attempt.js';
import { ME } from './games.js';
import { read, watch, write } from './storage.js';

/** An address with a seed has a save of its own, so that it replaces no other game. */
export function keyOf(id: string): string {
  const seeded = `${id}?seed=${SEED}`;
  const hasThisSeed = read(seeded) === null && read(id)?.includes(`"seed":${JSON.stringify(SEED)}`);
  return SEED === null || hasThisSeed ? id : seeded;
}

/** JSON text has no line breaks of its own, so each record gets one line. */
function readUndone(key: string): string[] {
  return (read(`undone:${key}`) ?? '').split('\n').filter(Boolean);
}

/** Whether a game's save holds moves of the person that are worth a warning: it is not over, or has been undone. */
export function isInProgress(id: string, decks: Deck[]): boolean {
  const key = keyOf(id);
  const opened = attempt(() => openGame(read(key), { decks }));
  if (opened instanceof RulesError) return false;
  const { game, state, record } = opened;
  const hasMoved = record?.actions.some(({ player }) => player === ME) ?? false;
  return readUndone(key).length > 0 || (hasMoved && game.currentPlayer(state) !== null);
}

export function writeSave(key: string, text: string, undone: string[]): void {
  write(`undone:${key}`, undone.join('\n'));
  write(key, text);
}

export interface Save {
  /** The record, as JSON. */
  text: string;
  /** The records that Redo brings back, the next one last. */
  undone: string[];
  /** Whether the last change came from another tab. */
  isFromOtherTab: boolean;
  replace(text: string, undone: string[]): void;
}

export function useSave(id: string, firstText: () => string): Save {
  const [key] = useState(() => keyOf(id));
  const [shown, setShown] = useState(() => {
    const text = read(key) ?? firstText();
    if (read(key) === null) writeSave(key, text, []);
    return { text, undone: readUndone(key), isFromOtherTab: false };
  });

  function follow(text: string): void {
    setShown({ text, undone: readUndone(key), isFromOtherTab: true });
  }
  useLayoutEffect(() => watch(key, follow), [key]);

  function replace(text: string, undone: string[]): void {
    // A tab that was asleep may have missed a newer save. It then shows that save, and drops its own change.
    const newest = read(key) ?? shown.text;
    if (newest !== shown.text) {
      follow(newest);
      return;
    }
    writeSave(key, text, undone);
    setShown({ text, undone, isFromOtherTab: false });
  }

  return { ...shown, replace };
}
