/** The name "You" is a pronoun, and changes with its place in a sentence. Any other name stays as it was given. */
import { lastOf } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import type { Words } from '../phrasebook.js';

function isYou(name: string): boolean {
  return name.toLowerCase() === 'you';
}

function inSentence(name: string): string {
  return isYou(name) ? 'you' : name;
}

/** A player's name where it is not the first word of a sentence. */
export function named(seat: Seat, words: Words): string {
  return inSentence(words.player(seat));
}

/** `your` or `Ben's`, where it is not the first word of a sentence. */
export function whose(seat: Seat, words: Words): string {
  const name = words.player(seat);
  return isYou(name) ? 'your' : `${name}'s`;
}

/** `Ana, Ben and you`, where it is not the first word of a sentence. */
export function players(names: readonly string[]): string {
  const all = names.map(inSentence);
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} and ${lastOf(all)}` : all.join('');
}

/** The same list at the start of a sentence. */
export function subjects(seats: readonly Seat[], words: Words): string {
  const list = words.players(seats);
  return isYou(words.player(seats[0])) ? list.replace(/^you/, 'You') : list;
}
