/** Reads the features of the positions that follow from one decision. What a move leaves alone is not read again. */
import { times } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import type { Seat } from '../../../core/types.js';
import { createHolders, readHolders } from '../../../rule-making-poker/simulator/holders.js';
import { itemAt, type Pile, sizeOf } from '../../../rule-making-poker/simulator/pile.js';
import type { Position } from '../../../rule-making-poker/simulator/position.js';
import type { DeckProfile } from '../profile.js';
import { comingFeatures, promiseOf, type Sources, writeFeatures } from './features.js';
import type { Memo } from './memo.js';
import { createOutlook } from './outlook.js';
import { grow, Prospects, type Scene } from './prospects.js';

/** A quick look does not ask how close a changed field is to the rules that are still in the deck. */
export type Look = 'quick' | 'close';

export interface Appraiser {
  readonly scene: Scene;
  /** Call this after the position has changed. */
  update(): void;
  describe(seat: Seat, look: Look, out: Float64Array): void;
}

function samePile(one: Pile, other: Pile): boolean {
  for (let index = 0; index < sizeOf(one); index++) {
    if (itemAt(one, index) !== itemAt(other, index)) return false;
  }
  return sizeOf(one) === sizeOf(other);
}

export function createAppraiser(at: Position, profile: DeckProfile, memo: Memo, random: Random): Appraiser {
  const outlook = createOutlook(at, profile, random);
  const holders = createHolders(at);
  readHolders(at, holders);
  const grown = outlook.futures.map((future) => holders.map(({ grid }, seat) => grow(grid, future[seat])));
  const scene: Scene = { at, outlook, memo, cardSets: times(at.players, () => new Map()), holders, grown };
  const gainsOf = (field: Prospects): number[] =>
    outlook.rules.map((rule) => (profile.rules[rule].isPenalty ? 0 : field.gain(rule)));

  const firstFields = at.seats.map(({ field }) => field.slice());
  const prospects = times(at.players, (seat) => new Prospects(scene, seat));
  const gains = prospects.map(gainsOf);
  const promises = prospects.map((field, seat) =>
    outlook.rules.map((rule, index) => promiseOf(scene, field.points(rule), gains[seat][index])),
  );
  const rivals = times(at.players, (seat) =>
    outlook.rules.map((_, index) =>
      promises.reduce((best, own, other) => (other === seat ? best : Math.max(best, own[index])), 0),
    ),
  );
  const read = (seat: Seat, field: Prospects, fieldGains: readonly number[]): Sources => ({
    field,
    coming: comingFeatures(scene, field, fieldGains, rivals[seat]),
  });
  const first = prospects.map((field, seat) => read(seat, field, gains[seat]));

  const sourcesOf = (seat: Seat, look: Look): Sources => {
    if (samePile(at.seats[seat].field, firstFields[seat])) return first[seat];
    const field = new Prospects(scene, seat);
    return read(seat, field, look === 'close' ? gainsOf(field) : gains[seat]);
  };

  return {
    scene,
    update: () => readHolders(at, holders),
    describe: (seat, look, out) => writeFeatures(scene, seat, sourcesOf(seat, look), out),
  };
}
