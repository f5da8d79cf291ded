/**
 * Gives each card of a group a member of its own. Some members are a set with a bit for each of the five. A matching
 * has a bit for each of the 32 such sets: it is set if the cards so far can be exactly those members.
 */
export type Matching = number;

/** Of no cards: only the empty set. */
export const NO_CARDS: Matching = 1;

/** For each member, the sets that lack it. */
const WITHOUT: readonly number[] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0x0000_ffff];

/** The matching with one more card, which can be any of some members. It is 0 if no member is left for that card. */
export function withCard(matching: Matching, members: number): Matching {
  let next = 0;
  for (let member = 0; members >> member !== 0; member++) {
    next |= ((matching & WITHOUT[member]) << (1 << member)) & -((members >> member) & 1);
  }
  return next;
}

/** The set of the members for which something holds. */
export function membersWhere<T>(members: readonly T[], holds: (member: T) => boolean): number {
  return members.reduce((set, member, index) => set | (Number(holds(member)) << index), 0);
}
