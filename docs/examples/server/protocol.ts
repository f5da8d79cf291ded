// What the server and its clients share: the games, and the messages between them.
import {
  type BaseAction,
  type BaseEvent,
  type Fault,
  type ForfeitTypes,
  type Game,
  type Seat,
  type TimelineEntry,
  voodooPrince,
  withForfeits,
} from 'tablerules';
import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';

/** The types that both games fit. Only poker's view has `turn` and `earlyActions`. */
export interface Types extends ForfeitTypes {
  readonly view: ForfeitTypes['view'] & {
    readonly phase: string;
    readonly turn?: Seat | null;
    readonly earlyActions?: readonly BaseAction[];
  };
}

const GAMES: readonly Game<Types>[] = [
  withForfeits(voodooPrince),
  // With 'any-time', a player need not wait while others are asked whether they seize the turn.
  withForfeits(createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' })),
];

export function gameNamed(id: string): Game<Types> {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  return game;
}

export type Request = { readonly ply: number; readonly action: object } | { readonly type: 'replay' };

export type Message =
  | { readonly type: 'waiting'; readonly freeSeats: number }
  | { readonly type: 'seated'; readonly game: string; readonly seat: Seat; readonly token: string }
  | { readonly type: 'update'; readonly view: Types['view']; readonly events: readonly BaseEvent[] }
  | { readonly type: 'refused'; readonly error: Fault }
  | { readonly type: 'late' }
  | { readonly type: 'replay'; readonly entries: readonly TimelineEntry<Types>[] };
