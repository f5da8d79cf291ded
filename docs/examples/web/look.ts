// What each game gives the page in order to be shown.
import type { ComponentType } from 'preact';
import type { GameTypes } from 'tablerules';
import type { Match } from './match.js';
import type { Topic, Words } from './words/en.js';

export interface BoardProps<T extends GameTypes> {
  game: Match<T>['game'];
  view: T['view'];
  history: Match<T>['history'];
  hint: T['action'] | undefined;
  /** The things that are picked so far, in a move of several presses. */
  picked: string[];
  /** When a bot will move, by `performance.now()`, or `null` if none is about to. */
  botMovesAt: number | null;
  pick(things: string[]): void;
  /** Makes a move. If it is illegal, the banner says why. */
  play(action: T['action']): void;
  /** Has the banner say why a press did nothing. */
  refuse(reason: string): void;
}

export interface Look<T extends GameTypes> {
  Board: ComponentType<BoardProps<T>>;
  /** The banner's first line. */
  Status: ComponentType<BoardProps<T>>;
  /** How to play under the rules of this view. */
  help(view: T['view'], words: Words): Topic[];
}
