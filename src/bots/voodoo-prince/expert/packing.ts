/** Weights as text: for each row one character for its scale, and then one for each weight. */
import { createNetwork, type Network } from './network.js';

/** Characters run from `(` to `~`, and the one in the middle stands for 0. */
export const ZERO = 83;
export const MOST_STEPS = 43;

/** What one step is worth in a row whose first character has this code. */
export function stepSize(code: number): number {
  const level = code - ZERO + MOST_STEPS + 1;
  return (level * level) / (512 * MOST_STEPS);
}

/** Each call reads the next rows of the text. */
export function rowReader(text: string): (rows: number, width: number) => Float64Array {
  let next = 0;
  return (rows, width) => {
    const weights = new Float64Array(rows * width);
    for (let row = 0; row < rows; row++) {
      const step = stepSize(text.charCodeAt(next++));
      for (let column = 0; column < width; column++) {
        weights[row * width + column] = (text.charCodeAt(next++) - ZERO) * step;
      }
    }
    return weights;
  };
}

export function unpack(text: string): Network {
  return createNetwork(rowReader(text));
}
