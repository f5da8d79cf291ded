/** A quick guess at a player's move: the one that brings the most points at once. */
import { allBest, range, sum } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { placementAt } from '../../../rule-making-poker/simulator/field.js';
import { readHolders, writeScores } from '../../../rule-making-poker/simulator/holders.js';
import { moveOf, PASS, TAKE_CARD, TAKE_RULE } from '../../../rule-making-poker/simulator/moves.js';
import { listOf } from '../../../rule-making-poker/simulator/pile.js';
import { listMoves, makeMove } from '../../../rule-making-poker/simulator/play.js';
import { copyPosition, snapshotOf } from '../../../rule-making-poker/simulator/position.js';
import * as shapes from '../../../rule-making-poker/simulator/shapes.js';
import { GIVE_AWAY, ruleHas } from '../../../rule-making-poker/simulator/traits.js';
import { canTry } from '../profile.js';
import { roundsAfterThis } from './outlook.js';
import { forEachFreeCell, type Scene } from './prospects.js';
import type { Rated } from './turn-search.js';

/** What a card, and a rule that scores, are worth beyond their present points, for each round that is left. */
const CARD_GROWTH = 0.35;
const RULE_GROWTH = 0.25;

/** What the rules are worth whose points cannot be tried out: some by their kind, and then all others. */
const WORTHS: Readonly<Record<string, number>> = {
  'steal-rule': 14,
  'trade-rule': 10,
  'draw-rule': 5,
  tie: 7,
};
const OTHER_WORTH = 2;

/** How many choices of an ability are tried. */
const MOST_CHOICES = 24;

function pointsOf({ at, holders }: Scene, seat: Seat, rules: readonly number[]): number {
  let points = 0;
  for (const rule of rules) points += at.setting.book.scorer.rulePoints(holders, seat, rule);
  return points;
}

function rateRule(scene: Scene, rule: number, rounds: number): Rated {
  const { at, outlook } = scene;
  const { unit, rules } = outlook.profile;
  const move = moveOf(TAKE_RULE, rule);
  if (!canTry(rules[rule])) {
    const { ability, winsOnTie } = at.setting.book.deck.rules[rule];
    return { move, value: unit * (WORTHS[winsOnTie ? 'tie' : (ability?.kind ?? '')] ?? OTHER_WORTH) };
  }
  if (!ruleHas(at, rule, GIVE_AWAY)) {
    return { move, value: pointsOf(scene, at.player, [rule]) + unit * RULE_GROWTH * rounds };
  }
  const opponents = range(at.players).filter((seat) => seat !== at.player);
  return {
    move,
    value: Math.max(...opponents.map((seat) => -pointsOf(scene, seat, [rule]))) / opponents.length,
  };
}

function rateCards(scene: Scene, rounds: number): Rated[] {
  const { at, outlook, holders } = scene;
  const { shape, top, left } = at.seats[at.player];
  const { grid, rules, ruleCount } = holders[at.player];
  const held = rules.slice(0, ruleCount).filter((rule) => canTry(outlook.profile.rules[rule]));
  const shaped = held.filter((rule) => outlook.profile.rules[rule].reach === 'shaped');
  const loose = held.filter((rule) => !shaped.includes(rule));
  const base = outlook.profile.unit * CARD_GROWTH * rounds - pointsOf(scene, at.player, held);
  const cards = listOf(at.openCards, (card) => card);
  const loosePoints: number[] = [];
  const rated: Rated[] = [];
  forEachFreeCell(grid, shapes.freeSpots(shape, at.setting.floats), (cell, spot) => {
    for (const [index, card] of cards.entries()) {
      grid.put(cell, card);
      loosePoints[index] ??= pointsOf(scene, at.player, loose);
      const value = base + loosePoints[index] + pointsOf(scene, at.player, shaped);
      grid.remove(cell);
      rated.push({ move: moveOf(TAKE_CARD, placementAt(card, spot, top, left)), value });
    }
  });
  return rated;
}

/** Plays each of some legal moves, and rates it by the player's lead. */
function rateByLead({ at }: Scene): Rated[] {
  const { player } = at;
  const before = snapshotOf(at);
  const scores: number[] = [];
  listMoves(at, at.scratch);
  const step = Math.ceil(at.scratch.size / MOST_CHOICES);
  const moves = at.scratch.moves.slice(0, at.scratch.size).filter((_, index) => index % step === 0);
  return moves.map((move) => {
    makeMove(at, move);
    writeScores(at, scores);
    copyPosition(before, at);
    const others = scores.filter((_, seat) => seat !== player);
    return { move, value: scores[player] - (Math.max(...others) + sum(others) / others.length) / 2 };
  });
}

/** `direction` is -1 if the lowest score wins. */
export function greedyMove(scene: Scene, direction: number): number {
  const { at, holders } = scene;
  if (at.phase === 'interrupt') return moveOf(PASS, 0);
  readHolders(at, holders);
  const rounds = roundsAfterThis(at);
  const cards = at.phase === 'turn' || at.phase === 'place' ? rateCards(scene, rounds) : [];
  const rules = at.phase === 'turn' ? listOf(at.openRules, (rule) => rateRule(scene, rule, rounds)) : [];
  const rated = cards.length + rules.length > 0 ? [...rules, ...cards] : rateByLead(scene);
  return allBest(rated, ({ value }) => direction * value)[0].move;
}
