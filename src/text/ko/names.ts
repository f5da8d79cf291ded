import type { Seat } from '../../core/types.js';

/** Words for the reader take no 님. Like 님 they must end in a consonant, so that the same particles fit. */
const PRONOUNS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ['나', '본인'],
  ['저', '본인'],
  ['본인', '본인'],
  ['자신', '자신'],
  ['너', '당신'],
  ['당신', '당신'],
]);

/** A name with one 님: `선생님` has it already, and in `민수 씨` it takes the place of the title. */
export function player(seat: Seat, given = `${seat}번 플레이어`): string {
  const name = given.trimEnd();
  const composed = name.normalize('NFC');
  if (composed.endsWith('님')) return name;
  return PRONOUNS.get(composed) ?? `${name.replace(/ 씨$/, '')}님`;
}

export function players(names: readonly string[]): string {
  return names.join(names.length === 2 ? '과 ' : ', ');
}
