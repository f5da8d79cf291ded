// A game against bots. Only its record is stored: the view, the log and undo all follow from that.
import {
  createRecord,
  type Fault,
  type Game,
  type GameRecord,
  type GameTypes,
  openGame,
  RulesError,
  randomSeed,
  type TimelineEntry,
  timeline,
} from 'tablerules';
import type { Deck } from 'tablerules/rule-making-poker';
import { SEED } from './address.js';
import { attempt } from './attempt.js';
import { type Kind, ME } from './games.js';

export interface Match<T extends GameTypes> {
  kind: Kind<T>;
  game: Game<T>;
  deck: Deck | undefined;
  record: GameRecord<T>;
  /** It holds every secret, so the boards never get it. */
  state: T['state'];
  /** What the person sees. */
  view: T['view'];
  /** What the person has seen, from the deal on. */
  history: TimelineEntry<T>[];
}

/** `openGame` takes a state too, and a game of either kind. */
const NOT_A_RECORD: Fault = {
  code: 'invalid-record',
  path: 'actions',
  issues: [{ path: 'actions', reason: 'missing', message: 'it holds no moves of this game' }],
  message: 'It holds no moves of this game.',
};

/** The record of a new game. Throws if the deck is too small for the players. */
export function deal<T extends GameTypes>(game: Game<T>, players: number): GameRecord<T> {
  const options = { players, seed: SEED ?? randomSeed() };
  // `createRecord` plays nothing, so it would accept options that cannot be dealt.
  game.setup(options);
  return createRecord(game, options, []);
}

/** The match in a saved record, or why it cannot be opened. */
export function openMatch<T extends GameTypes>(
  kind: Kind<T>,
  saved: string,
  decks: Deck[],
): Match<T> | RulesError {
  return attempt(() => {
    const opened = kind.narrow(openGame(saved, { decks }));
    if (!opened?.record) throw new RulesError(NOT_A_RECORD);
    const { game, deck, state, record } = opened;
    const history = timeline(game, record, ME);
    return { kind, game, deck, record, state, view: history[record.actions.length].view, history };
  });
}

/** The record after a legal action, and after the questions that the page answers for the person. */
export function withAction<T extends GameTypes>(match: Match<T>, action: T['action']): GameRecord<T> {
  const { kind, game, record, state } = match;
  const answer = kind.silentAnswer?.(game.view(game.reduce(state, action), ME));
  return createRecord(game, record.options, [...record.actions, action, ...(answer ? [answer] : [])]);
}
