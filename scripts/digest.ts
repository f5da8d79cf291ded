import { createHash } from 'node:crypto';

/** A short mark of some weights as text. Two training runs that will end alike have the same ones on the way. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
