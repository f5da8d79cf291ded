// A game against bots. Only its record is stored: the view, the log and undo all follow from that.
import {
  createRecord,
  type Game,
  type GameRecord,
  type GameTypes,
  RulesError,
  replay,
  type TimelineEntry,
  timeline,
} from 'tablerules';
import { type Kind, ME } from './games.js';

export interface Match<T extends GameTypes> {
  kind: Kind<T>;
  game: Game<T>;
  record: GameRecord<T>;
  /** It holds every secret, so the boards never get it. */
  state: T['state'];
  /** What the person sees. */
  view: T['view'];
  /** What the person has seen, from the deal on. */
  history: TimelineEntry<T>[];
}

/** The match in a saved record, or `null` if that is damaged. */
export function openMatch<T extends GameTypes>(kind: Kind<T>, saved: string): Match<T> | null {
  try {
    const record = JSON.parse(saved);
    const game = kind.create(record?.houseRules);
    const history = timeline(game, record, ME);
    const ply = record.actions.length;
    return { kind, game, record, state: replay(game, record)[ply], view: history[ply].view, history };
  } catch (error) {
    if (error instanceof RulesError || error instanceof SyntaxError) return null;
    throw error;
  }
}

/** The record after a legal action, and after the questions that the page answers for the person. */
export function withAction<T extends GameTypes>(match: Match<T>, action: T['action']): GameRecord<T> {
  const { kind, game, record, state } = match;
  const answer = kind.silentAnswer?.(game.view(game.reduce(state, action), ME));
  return createRecord(game, record.options, [...record.actions, action, ...(answer ? [answer] : [])]);
}

/** The record before the person's last decision, or `null` if they have made none. */
export function withoutLastDecision<T extends GameTypes>(match: Match<T>): GameRecord<T> | null {
  const { kind, game, record, history } = match;
  const last = record.actions.findLastIndex(
    (action, ply) => action.player === ME && !kind.silentAnswer?.(history[ply].view),
  );
  return last < 0 ? null : createRecord(game, record.options, record.actions.slice(0, last));
}
