/** Games as text, for both of our games. docs/game-text.md specifies it. */
import { checkGame } from '../core/arguments.js';
import { refuseData } from '../core/errors.js';
import type { BuiltInGame, Game } from '../core/game.js';
import type { Notation } from '../core/record-text/notation.js';
import { readRecord } from '../core/record-text/read.js';
import { readText } from '../core/record-text/tokens.js';
import { writeRecord } from '../core/record-text/write.js';
import type { GameRecord, GameTypes } from '../core/types.js';
import { pokerNotation, rulebookOf } from '../rule-making-poker/internal.js';
import { VOODOO_NOTATION } from '../voodoo-prince/internal.js';

function withNotation<T extends GameTypes>(game: Game<T>): [BuiltInGame<T>, Notation<T>] {
  checkGame(game);
  if (game.id !== 'voodoo-prince' && game.id !== 'rule-making-poker') {
    refuseData('invalid-argument', 'game', 'other-game', 'only the two games of this library can be text');
  }
  const notation: unknown = game.id === 'voodoo-prince' ? VOODOO_NOTATION : pokerNotation(rulebookOf(game));
  // The id says which game it is, and so what `T` is.
  return [game as BuiltInGame<T>, notation as Notation<T>];
}

/**
 * A record as text that people can read, type and paste. It holds the seed, so it is as secret as the record. Throws
 * as `replay` does.
 *
 * @example
 * ```ts
 * import { createRecord, formatRecord, voodooPrince as game } from 'tablerules';
 *
 * const options = { players: 3, seed: 'demo' };
 * console.log(formatRecord(game, createRecord(game, options, game.legalActions(game.setup(options)).slice(0, 1))));
 * ```
 */
export function formatRecord<T extends GameTypes>(game: Game<T>, record: unknown): string {
  return writeRecord(...withNotation(game), record);
}

/**
 * Reads the text of a game, and checks every move. What cannot be read throws `invalid-text`. An illegal move throws
 * `invalid-record`, with the engine's own fault as its `cause`. The first issue of both has a `line` and a `column`.
 */
export function parseRecord<T extends GameTypes>(game: Game<T>, text: string): GameRecord<T> {
  return readRecord(...withNotation(game), readText(text));
}
