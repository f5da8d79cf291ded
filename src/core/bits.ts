/** The positions of the set bits, ascending. */
export function listBits(mask: number): number[] {
  const positions: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) positions.push(lowestBit(rest));
  return positions;
}

/** For each byte: the positions of its set bits in slots 0 to 7, and their number in slot 8. */
function byteTable(): Uint8Array {
  const table = new Uint8Array(256 << 4);
  for (let byte = 0; byte < 256; byte++) {
    const positions = listBits(byte);
    table.set(positions, byte << 4);
    table[(byte << 4) | 8] = positions.length;
  }
  return table;
}

const BYTES: Uint8Array = /* @__PURE__ */ byteTable();

/** How many bits of a 16-bit mask are set. */
export function countBits(mask: number): number {
  return BYTES[((mask & 255) << 4) | 8] + BYTES[((mask >> 8) << 4) | 8];
}

/** `listBits(mask)[n]` for a 16-bit mask. It has no branch, since a random `n` would defeat prediction. */
export function nthBit(mask: number, n: number): number {
  const inLowByte = BYTES[((mask & 255) << 4) | 8];
  const shift = ((inLowByte - 1 - n) >> 31) & 8;
  return shift + BYTES[(((mask >> shift) & 255) << 4) | (n - (inLowByte & -(shift >> 3)))];
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowestBit(mask: number): number {
  return highestBit(mask & -mask);
}
