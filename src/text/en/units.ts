import type { Cell } from '../../rule-making-poker/index.js';
import { signed, whole } from '../wording.js';

export function cell({ row, col }: Cell): string {
  return `row ${whole(row)}, column ${whole(col)}`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function points(count: number): string {
  return `${signed(count)} point${Math.abs(count) === 1 ? '' : 's'}`;
}
