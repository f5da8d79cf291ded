/** What the observations of both games are built from. */
import { copyJson, deepFreeze } from '../core/json.js';
import { sum } from '../core/lists.js';
import type { BaseView, Seat } from '../core/types.js';
import type { ObservationPiece } from './types.js';

function sizeOf(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}

export function sizeOfLayout(layout: readonly ObservationPiece[]): number {
  return sum(layout.map(({ shape }) => sizeOf(shape)));
}

/** Puts pieces of these shapes one after another. `at` has the offset of each. An empty piece is left out. */
export function layOut<Name extends string>(
  shapes: Readonly<Record<Name, readonly number[]>>,
): { readonly layout: readonly ObservationPiece[]; readonly at: Readonly<Record<Name, number>> } {
  let size = 0;
  const layout = Object.entries<readonly number[]>(shapes).map(([name, shape]) => {
    const offset = size;
    size += sizeOf(shape);
    return { name, offset, shape };
  });
  const at = Object.fromEntries(layout.map(({ name, offset }) => [name, offset])) as Record<Name, number>;
  // V8 keeps an object that was built key by key as a hash table. A parsed one is much faster to read.
  return { layout: deepFreeze(layout.filter(({ shape }) => sizeOf(shape) > 0)), at: copyJson(at) };
}

type Viewer = Pick<BaseView, 'seat' | 'players'>;

/** What is observed of a view in both games. */
export type CommonScene = Viewer & Required<Pick<BaseView, 'currentPlayer' | 'forfeited' | 'outcome'>>;

/** How many seats clockwise from the viewer a seat is. A spectator counts from seat 0. */
export function fromViewer(view: Viewer, seat: Seat): number {
  const distance = seat - (view.seat ?? 0);
  // The mask adds `players` to a negative distance. A branch could not be predicted.
  return distance + (view.players & (distance >> 31));
}

/** Writes 1 for each of these seats. */
export function markSeats(view: Viewer, seats: readonly Seat[], out: Float32Array, offset: number): void {
  for (let i = 0; i < seats.length; i++) out[offset + fromViewer(view, seats[i])] = 1;
}

type CommonPiece = 'spectator' | 'currentPlayer' | 'forfeited' | 'winners';

/** The pieces that every observation starts with. */
export function commonShapes(players: number): Record<CommonPiece, number[]> {
  return { spectator: [1], currentPlayer: [players], forfeited: [players], winners: [players] };
}

export function observeCommon(
  view: CommonScene,
  out: Float32Array,
  at: Readonly<Record<CommonPiece, number>>,
): void {
  if (view.seat === null) out[at.spectator] = 1;
  if (view.currentPlayer !== null) out[at.currentPlayer + fromViewer(view, view.currentPlayer)] = 1;
  markSeats(view, view.forfeited, out, at.forfeited);
  if (view.outcome) markSeats(view, view.outcome.winners, out, at.winners);
}

/** The index of a name in a view. One that is unknown means a damaged view, and must not spill into another piece. */
export function known(index: number | undefined): number {
  if (index === undefined || index < 0) throw new Error('it names something that this game does not have');
  return index;
}
