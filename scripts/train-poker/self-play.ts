/**
 * Games of the model against itself, as lessons to learn from. They are played through the public game, and the model
 * sees only views. The expert's own parts come from the source, since it is their weights that are learned.
 */
import { findAction } from '../../src/bots/rule-making-poker/expert/actions.js';
import { guessPosition, searchLines, startSearch } from '../../src/bots/rule-making-poker/expert/decision.js';
import type { Line } from '../../src/bots/rule-making-poker/expert/lines.js';
import { Search, turnIsOver } from '../../src/bots/rule-making-poker/expert/search.js';
import { blend, type Verdict } from '../../src/bots/rule-making-poker/value/judge.js';
import { AWAITED, FEATURES, HELD, type Model } from '../../src/bots/rule-making-poker/value/model.js';
import { mayEnd } from '../../src/bots/rule-making-poker/value/outlook.js';
import { createRandom, ruleMakingPoker as game, type Random } from '../../src/index.js';
import { copyPosition, rulebookOf } from '../../src/rule-making-poker/internal.js';

export const book = rulebookOf(game);

/** What the model saw of one seat. */
export interface SeatLesson {
  readonly score: number;
  readonly inputs: Float32Array;
  readonly held: readonly number[];
  /** Those of each held rule, and then those of each awaited one. */
  readonly features: Float32Array;
}

/** One position, and how the game went on from it. */
export interface Lesson {
  readonly rounds: number;
  readonly awaited: readonly number[];
  readonly ruleShare: number;
  readonly seats: readonly SeatLesson[];
  readonly target: Verdict;
}

/** How much a target trusts the rest of the game over the next verdict. */
const LAMBDA = 0.75;

/** How often a random line is played, so that the model also learns what it would not do by itself. */
const EXPLORATION = 0.04;
/** The same at a prompt. Those are rare, and so are explored more. */
const PROMPT_EXPLORATION = 0.12;

/** Only a round that can be the last is searched, with this many positions. */
const ENDGAME_BUDGET = 200;

const LIMITS = { uses: 60, slowUses: 0, layouts: 10, draws: 12 };

/** How many of the turns are kept. Neighbours say nearly the same. */
const KEPT = 0.6;

function observe({ judge }: Search): Omit<Lesson, 'target'> {
  const { appraiser } = judge;
  const { rounds, rules: awaited, ruleShare } = appraiser.outlook;
  judge.verdict();
  const seats = appraiser.holders.map(({ rules, ruleCount }, seat) => {
    const held = rules.slice(0, ruleCount);
    const features = new Float32Array(FEATURES * (held.length + awaited.length));
    [...held, ...awaited].forEach((rule, index) => {
      features.set(appraiser.describe(seat, rule, index < held.length ? HELD : AWAITED), FEATURES * index);
    });
    return {
      score: judge.present[seat],
      inputs: Float32Array.from(judge.inputs.ofSeat[seat]),
      held,
      features,
    };
  });
  return { rounds, awaited, ruleShare, seats };
}

/** One decision: its position if that is kept, and the verdict on its best line. */
interface Step {
  readonly seen: Omit<Lesson, 'target'> | null;
  readonly best: Verdict;
  readonly explored: boolean;
}

function linesOf(search: Search): Line[] {
  const lines = search.options();
  return (mayEnd(search.explorer.at) && searchLines(search, lines, ENDGAME_BUDGET)) || lines;
}

function play(model: Model, players: number, seed: string, random: Random): { steps: Step[]; end: Verdict } {
  const steps: Step[] = [];
  // One judge serves a whole round, and the start of the next, as it does in the expert's search.
  let ofRound: Search | null = null;
  let state = game.setup({ players, seed });
  for (;;) {
    const outcome = game.outcome(state);
    if (outcome) {
      const chances = outcome.scores.map((_, seat) => Number(outcome.winners.includes(seat)));
      return { steps, end: { chances, scores: outcome.scores, leads: [] } };
    }
    const view = game.view(state, game.currentPlayer(state));
    const at = guessPosition(book, view, random);
    if (ofRound) copyPosition(at, ofRound.explorer.at);
    const seen = ofRound && turnIsOver(at) && random.float() < KEPT ? observe(ofRound) : null;
    if (ofRound?.judge.appraiser.outlook.round !== at.round) ofRound = startSearch(at, model, [], random);
    const lines = linesOf(new Search(ofRound.explorer, ofRound.judge, LIMITS));
    const explores = random.float() < (at.phase === 'turn' ? EXPLORATION : PROMPT_EXPLORATION);
    const line = lines[explores ? random.int(lines.length) : 0];
    steps.push({ seen, best: lines[0].verdict, explored: line !== lines[0] });
    state = game.reduce(state, findAction(view, at, line.move));
  }
}

/** Plays one game. The targets are those of TD(λ). */
export function lessonsOf(model: Model, players: number, seed: string): Lesson[] {
  const { steps, end } = play(model, players, seed, createRandom(seed));
  const lambda = LAMBDA ** (2 / players);
  const lessons: Lesson[] = [];
  let target = end;
  for (const { seen, best, explored } of steps.reverse()) {
    // What follows a random line says nothing of what the best one would have reached.
    target = explored ? best : blend([target, best], [lambda, 1 - lambda]);
    if (seen) lessons.push({ ...seen, target });
  }
  return lessons;
}
