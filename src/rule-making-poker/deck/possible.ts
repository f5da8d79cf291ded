/** Whether any field at all could make a score pay, with one pack and its two jokers. */
import { lastOf, times } from '../../core/lists.js';
import { FACES, type FaceId, faceId, isRedSuit, JOKER_FACES, JOKERS, rankOf, suitOf } from '../cards.js';
import { CELLS } from '../field/placement.js';
import { passes, ranksFit, sizeProblem, suitsFit } from '../scoring/patterns.js';
import type { GroupsScore, Score } from './types.js';

/** A face that comes a second time must be the joker of its colour. */
function onePackHolds(faces: readonly FaceId[]): boolean {
  const copies = faces.filter((face, index) => faces.indexOf(face) < index);
  return new Set(copies.map((face) => isRedSuit(suitOf(face)))).size === copies.length;
}

function someGroupExists(score: GroupsScore): boolean {
  const faces = FACES.map(faceId).filter((face) => passes(face, score.cards));
  const byRank = times(13, (rank) => faces.filter((face) => rankOf(face) === rank)).filter(
    ({ length }) => length > 0,
  );

  const dress = (options: readonly (readonly FaceId[])[], picked: readonly FaceId[]): boolean =>
    suitsFit(picked, score) &&
    onePackHolds(picked) &&
    (picked.length === options.length ||
      options[picked.length].some((face) => dress(options, [...picked, face])));

  /** Whether suits can be found depends only on which of the ranks repeat. */
  const dressable = new Map<string, boolean>();
  const extend = (ranks: readonly number[]): boolean => {
    if (
      ranks.length > 0 &&
      !ranksFit(
        ranks.map((rank) => byRank[rank][0]),
        score,
      )
    )
      return false;
    if (ranks.length < score.size) {
      return byRank.some((_, rank) => rank >= (lastOf(ranks) ?? 0) && extend([...ranks, rank]));
    }
    const repeats = ranks.map((rank) => ranks.indexOf(rank)).join();
    if (!dressable.has(repeats))
      dressable.set(
        repeats,
        dress(
          ranks.map((rank) => byRank[rank]),
          [],
        ),
      );
    return dressable.get(repeats) === true;
  };
  return extend([]);
}

/** The field of a score that keeps it from ever paying, and why; or `null` if it can pay. */
export function whyNeverScores(score: Score): { readonly field: string; readonly message: string } | null {
  if (score.kind === 'groups') {
    const misfit = sizeProblem(score);
    if (misfit) {
      const field = misfit === score.shape ? 'shape' : 'pattern';
      return { field, message: `"${misfit}" cannot have a size of ${score.size}` };
    }
    if (someGroupExists(score)) return null;
    const { sum, ...withoutSum } = score;
    return sum !== undefined && someGroupExists(withoutSum)
      ? { field: 'sum', message: 'no such group has this sum' }
      : { field: 'cards', message: 'the cards that pass cannot form such a group' };
  }
  if (score.kind !== 'count') return null;
  const { min = 0, max = CELLS, cards } = score;
  const jokers = JOKERS.filter((joker) => JOKER_FACES[joker].some((face) => passes(face, cards)));
  const most = Math.min(
    max,
    CELLS,
    FACES.filter((face) => passes(faceId(face), cards)).length + jokers.length,
  );
  return min > most ? { field: 'min', message: `no more than ${most} cards can count` } : null;
}
