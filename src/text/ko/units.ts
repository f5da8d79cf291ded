import type { Cell } from '../../rule-making-poker/index.js';
import { signed, whole } from '../wording.js';

export function cell({ row, col }: Cell): string {
  return `${whole(row)}행 ${whole(col)}열`;
}

export function points(count: number): string {
  return `${signed(count)}점`;
}
