/** What a rule does, as flags, so that one test tells whether a seat holds any rule that does it. */
import type { Seat } from '../../core/types.js';
import type { Position } from './position.js';

export const GIVE_AWAY = 1;
export const SEIZES = 2;
/** It has an ability for the holder's own turn. */
export const ACTS = 4;
export const REUSABLE = 8;
export const FORCED = 16;
export const PROTECTS = 32;
export const WINS_ON_TIE = 64;
export const LOWEST_WINS = 128;
export const WINS_WHEN = 256;
export const PASSES_LEFT = 512;
export const STAYS_DISCARDED = 1024;

export function ruleHas(at: Position, rule: number, trait: number): boolean {
  return (at.setting.traits[rule] & trait) !== 0;
}

export function seatHolds(at: Position, seat: Seat, trait: number): boolean {
  return (at.seats[seat].traits & trait) !== 0;
}

export function anyoneHolds(at: Position, trait: number): boolean {
  return (at.heldTraits & trait) !== 0;
}
