import { HIDDEN, type Network, SUMMARY } from '../../src/bots/voodoo-prince/expert/network.js';
import { MOST_STEPS, stepSize, ZERO } from '../../src/bots/voodoo-prince/expert/packing.js';

export function packRow(row: Float64Array): string {
  const largest = Math.max(...row.map(Math.abs));
  let scale = ZERO - MOST_STEPS;
  while (stepSize(scale) * MOST_STEPS < largest) scale++;
  if (scale > ZERO + MOST_STEPS) throw new Error(`The weight ${largest} is too large to pack`);
  return String.fromCharCode(scale, ...row.map((weight) => ZERO + Math.round(weight / stepSize(scale))));
}

function packRows(weights: Float64Array, width: number): string {
  let text = '';
  for (let at = 0; at < weights.length; at += width) text += packRow(weights.subarray(at, at + width));
  return text;
}

/** The text that `unpack` reads. */
export function pack({ situation, summary, move, rating }: Network): string {
  return (
    packRows(situation, SUMMARY) + [summary, move, rating].map((rows) => packRows(rows, HIDDEN)).join('')
  );
}
