// Where a game stands, and what each entry makes of it. The library does all the scoring.
import {
  type Card,
  type Color,
  follow,
  type RoundResult,
  type RoundScore,
  type SeenRound,
  scoreRound,
  type TrickLog,
  type View,
  voodooPrince,
} from 'tablerules/voodoo-prince';

export type Entry =
  | { readonly type: 'trump'; readonly trump: Color }
  | { readonly type: 'card'; readonly card: Card }
  | { readonly type: 'trick'; readonly winner: number; readonly split: boolean }
  | { readonly type: 'points'; readonly result: RoundResult }
  | { readonly type: 'new' };

export interface Table {
  readonly players: number;
  readonly rounds: number;
  /** The finished rounds, however they were entered. */
  readonly results: readonly RoundResult[];
  /** The round that is being played, if it is entered card by card. */
  readonly byCards?: SeenRound;
  /** The round that is being played, if it is entered trick by trick. */
  readonly byTricks?: TrickLog['tricks'];
}

/** Something that the score keeper does not take, with the reason for the people at the table. */
export class Refusal extends Error {}

/** `null` before anything is known of round 1. Throws a `RulesError` if the table cannot be right. */
export function viewOf({ players, rounds, results, byCards }: Table): View | null {
  const seen = byCards ? [...results, byCards] : results;
  return seen.length > 0 ? follow(voodooPrince, { players, rounds, seat: null, seen }).view : null;
}

export function scoreOf({ players, byTricks = [] }: Table): RoundScore {
  return scoreRound(voodooPrince, { players, tricks: byTricks });
}

function endRound({ players, rounds, results }: Table, result: RoundResult): Table {
  const next = { players, rounds, results: [...results, result] };
  viewOf(next);
  return next;
}

/** A round has a result once nobody's points are missing. */
function endIfOver(table: Table, points: readonly (number | null)[], lastPlayer: number | null): Table {
  const isOver = lastPlayer !== null && points.every((scored) => scored !== null);
  return isOver ? endRound(table, { points, lastPlayer }) : table;
}

function addCard(table: Table, card: Card): Table {
  const round = table.byCards ?? { cards: [] };
  const next = { ...table, byCards: { ...round, cards: [...round.cards, card] } };
  const view = viewOf(next);
  if (!view) return next;
  // Whoever was left in starts the next round, if there is one.
  const lastPlayer = view.outcome ? view.out.indexOf(false) : view.startPlayer;
  return endIfOver(next, view.scoreSheet[table.results.length], lastPlayer);
}

/** The tricks that were entered by their cards stay. The cards of an unfinished trick belong to this one. */
function addTrick(table: Table, winner: number, split: boolean): Table {
  const { players, rounds, results, byTricks } = table;
  const finished = viewOf(table)?.finishedTricks ?? [];
  const before = byTricks ?? finished.map((trick) => ({ winner: trick.winner, split: trick.tricks === 2 }));
  const next = { players, rounds, results, byTricks: [...before, { winner, split }] };
  const { points, lastPlayer } = scoreOf(next);
  return endIfOver(next, points, lastPlayer);
}

/** The table after an entry. Throws a `Refusal` or a `RulesError` if the entry cannot be right. */
export function enter(table: Table, entry: Entry): Table {
  if (entry.type === 'new') return { players: table.players, rounds: table.rounds, results: [] };
  if (viewOf(table)?.outcome) throw new Refusal('The game is over. Type "new" for another, or "undo".');
  if (entry.type === 'points') return endRound(table, entry.result);
  if (entry.type === 'trick') return addTrick(table, entry.winner, entry.split);
  if (table.byTricks) throw new Refusal('This round is kept by its tricks now. Type who took the next one.');
  if (entry.type === 'card') return addCard(table, entry.card);
  if (table.byCards) throw new Refusal('This round has its trump. A card needs a rank, as in "blue 12".');
  return { ...table, byCards: { trump: entry.trump, cards: [] } };
}
