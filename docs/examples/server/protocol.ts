// What the server and its clients share: the games, and the messages between them.
import {
  type EitherTypes,
  type Fault,
  type Game,
  type Seat,
  type TimelineEntry,
  voodooPrince,
  withForfeits,
} from 'tablerules';
import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';

export type State = EitherTypes['state'];
export type View = EitherTypes['view'];
export type Action = EitherTypes['action'];
export type Event = EitherTypes['event'];

/** Either game. Both have `readAction`, which gives a type to what a client has sent. */
export type TableGame = Game<EitherTypes> & Required<Pick<Game<EitherTypes>, 'readAction'>>;

const GAMES: readonly TableGame[] = [
  withForfeits(voodooPrince),
  // With 'any-time', a player need not wait while others are asked whether they seize the turn.
  withForfeits(createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' })),
];

export function gameNamed(id: string): TableGame {
  const game = GAMES.find((known) => known.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  return game;
}

export type Request = { readonly ply: number; readonly action: object } | { readonly type: 'replay' };

export type Message =
  | { readonly type: 'waiting'; readonly freeSeats: number }
  | { readonly type: 'seated'; readonly game: string; readonly seat: Seat; readonly token: string }
  | { readonly type: 'update'; readonly view: View; readonly events: readonly Event[] }
  | { readonly type: 'refused'; readonly error: Fault }
  | { readonly type: 'late' }
  | { readonly type: 'replay'; readonly entries: readonly TimelineEntry<EitherTypes>[] };
