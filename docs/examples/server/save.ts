// What is stored of a table. All of it is secret: the record holds the seed, and a token is the key to a seat.
import { createRecord, type EitherTypes, type GameRecord, openGame, randomSeed, replay } from 'tablerules';
import type { State, TableGame } from './protocol.js';

export interface Save {
  readonly record: GameRecord<EitherTypes>;
  /** By seat; `null` for a seat that nobody has taken. */
  readonly tokens: readonly (string | null)[];
  /** Only for a game that version 1.0 began: where it stood then. The record has the actions since. */
  readonly start?: State | undefined;
}

/** Deals a game. Throws if it cannot be played by this many. */
export function newSave(game: TableGame, players: number): Save {
  const options = { players, seed: randomSeed() };
  game.setup(options);
  return { record: createRecord(game, options, []), tokens: Array(players).fill(null) };
}

/** The game to replay a save's record with. It begins at the save's `start`, if there is one. */
export function gameFor(game: TableGame, { start }: Save): TableGame {
  return start ? { ...game, setup: () => game.load(start) } : game;
}

/** Version 1.0 stored `{ state, tokens }`, with the tokens of the taken seats alone. */
function upgrade(game: TableGame, { state, tokens }: { state: unknown; tokens: unknown }): Save {
  // Seizing at any time only allows more, so a state of the standard rules is one of these rules too.
  const start = game.load({ ...openGame(state).state, houseRules: game.houseRules });
  const { players } = game.view(start, null);
  const seats = Array.isArray(tokens)
    ? [...tokens, ...Array(Math.max(0, players - tokens.length)).fill(null)]
    : [];
  return { start, record: createRecord(game, { players, seed: 'unused' }, []), tokens: seats };
}

function areTokens(tokens: unknown, players: number): boolean {
  if (!Array.isArray(tokens) || tokens.length !== players) return false;
  const taken = tokens.filter((token) => token !== null);
  return (
    taken.every((token) => typeof token === 'string' && token !== '') && new Set(taken).size === taken.length
  );
}

/** Throws if the text is no save of this game. `name` is for the message. */
export function parseSave(game: TableGame, text: string, name: string): Save {
  try {
    const stored = { ...JSON.parse(text) };
    const save: Save = stored.state ? upgrade(game, stored) : stored;
    const [first] = replay(gameFor(game, save), save.record);
    if (!areTokens(save.tokens, game.view(first, null).players)) throw new Error('Its tokens are damaged.');
    return save;
  } catch (error) {
    throw new Error(`Cannot open ${name}.`, { cause: error });
  }
}
