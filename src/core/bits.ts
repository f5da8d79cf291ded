/** How many of the low 16 bits are set. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowestBit(mask: number): number {
  return highestBit(mask & -mask);
}

/** The positions of the set bits, ascending. */
export function listBits(mask: number): number[] {
  const positions: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) positions.push(lowestBit(rest));
  return positions;
}
