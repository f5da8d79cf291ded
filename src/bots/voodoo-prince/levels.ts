/**
 * The levels below the expert. All take the network's favourite move, without looking ahead. The lower the level, the
 * more it misses: the network is shown the position as such a player would see it.
 */
import type { Game } from '../../core/game.js';
import { range, sorted } from '../../core/lists.js';
import type { State, Types } from '../../voodoo-prince/internal.js';
import * as p from '../../voodoo-prince/internal.js';
import {
  ASIDE,
  actionToMove,
  COLORS,
  colorOf,
  FIRST_TRUMP_MOVE,
  isOut,
  NO_COLOR,
  rankOf,
  rulesOfView,
  slotOf,
} from '../../voodoo-prince/internal.js';
import { type Bot, named } from '../bot.js';
import { samplingBot } from './choices.js';
import { ratingsOf } from './expert/rollout.js';
import { type Scene, sceneOf } from './expert/scene.js';
import { learned } from './expert/study.js';

/** Takes something out of a scene. It may change the scene's position. */
type BlindSpot = (scene: Scene, state: State) => Scene;

/** Any card of an earlier trick may still come, and anyone may hold any colour. */
const earlierTricks: BlindSpot = (scene, { round }) => {
  for (const { card } of round.finishedTricks.flat()) {
    scene.at[p.HANDS + slotOf(ASIDE, colorOf(card))] |= 1 << rankOf(card);
  }
  scene.at.fill(0, p.VOIDS, p.VOIDS + scene.rules.players);
  return scene;
};

/** No trick holds every bit, so none has a doll. */
const doll: BlindSpot = (scene) => ({ ...scene, rules: { ...scene.rules, dollBits: -1 } });

const splits: BlindSpot = (scene) => ({ ...scene, rules: { ...scene.rules, splitBits: 0 } });

/** It plays each round as the first of a long game. */
const scores: BlindSpot = (scene) => {
  scene.at.fill(0, p.TOTALS, p.TOTALS + scene.rules.players);
  return { ...scene, laterRounds: 4, prospects: scene.prospects.map(() => 1) };
};

/** It takes each rival who is still in to be a third of the way out. */
const rivalsTricks: BlindSpot = (scene) => {
  const { rules, at } = scene;
  for (let seat = 0; seat < rules.players; seat++) {
    if (seat === at[p.PLAYER] || isOut(rules, at[p.TRICKS_WON + seat])) continue;
    at[p.TRICKS_WON + seat] = Math.floor(rules.tricksToGoOut / 3);
  }
  return scene;
};

/** It follows the colour, but picks its card as if it were leading. */
const cardsOnTable: BlindSpot = (scene) => {
  const { rules, at } = scene;
  at[p.LED] = NO_COLOR;
  at.fill(0, p.TRICK_RANKS, p.TRICK_RANKS + COLORS.length);
  at.fill(at[p.HAND_SIZES + at[p.PLAYER]], p.HAND_SIZES, p.HAND_SIZES + rules.players);
  return scene;
};

/** Each blind spot, with the highest level that has it. They are chosen so that the steps are about equal. */
const BLIND_SPOTS: readonly (readonly [BlindSpot, number])[] = [
  [earlierTricks, 6],
  [doll, 6],
  [splits, 5],
  [scores, 5],
  [rivalsTricks, 5],
  [cardsOnTable, 3],
];

/** The moves that a level thinks of: up to 4 its two longest colours, up to 2 one, and at 1 only the top two cards. */
function movesNoticed(moves: number[], level: number): number[] {
  if (level > 4 || moves[0] >= FIRST_TRUMP_MOVE) return moves;
  const lengthOf = (color: number): number => moves.filter((card) => colorOf(card) === color).length;
  const longest = sorted(range(COLORS.length), (a, b) => lengthOf(b) - lengthOf(a) || a - b);
  const noticed = longest.slice(0, level > 2 ? 2 : 1);
  const cards = moves.filter((card) => noticed.includes(colorOf(card)));
  return level > 1 ? cards : cards.slice(-2);
}

export function voodooLevel(game: Game<Types>, level: number): Bot<Types> {
  const blindSpots = BLIND_SPOTS.filter(([, highest]) => level <= highest);
  const bot = samplingBot(game, (view, state) => {
    const scene = blindSpots.reduce((seen, [miss]) => miss(seen, state), sceneOf(rulesOfView(view), state));
    const legal = view.legalActions.map(actionToMove);
    const moves = movesNoticed(legal, level);
    const ratings = ratingsOf(learned().network, scene, Uint32Array.from(moves));
    return legal.indexOf(moves[ratings.indexOf(Math.max(...ratings))]);
  });
  return named(`voodooLevel${level}`, bot);
}
