/** Games in which the model plays every seat. */
import { describe } from '../../src/bots/voodoo-prince/expert/describe.js';
import { MAX_MOVES } from '../../src/bots/voodoo-prince/expert/inputs.js';
import { type Scene, sceneOf, threatShare } from '../../src/bots/voodoo-prince/expert/scene.js';
import type { Game, Random, Seat } from '../../src/index.js';
import {
  type Action,
  actionToMove,
  createSimulator,
  type Options,
  type State,
  type Types,
  type View,
} from '../../src/voodoo-prince/index.js';
import { rulesOfView } from '../../src/voodoo-prince/model/rulebook.js';
import { createLesson, evaluate, type Lesson, type Model } from './learner.js';

/** The λ of generalised advantage estimation: 0 trusts the critic alone, and 1 the result alone. */
const LAMBDA = 0.6;

/** The reward is mostly the chance to win. Points count too, since they still teach in a game that is decided. */
const LEAD_SHARE = 0.2;

/** Takes a finished lesson, and how much better than the critic's guess it turned out. */
export type Student = (lesson: Lesson, advantage: number) => void;

/** Lessons are used again in each round, so that play allocates none. */
const pool: Lesson[] = [];

function draw({ decision, chances }: Lesson, random: Random): number {
  let rest = random.float();
  for (let move = 0; move < decision.moves - 1; move++) {
    rest -= chances[move];
    if (rest < 0) return move;
  }
  return decision.moves - 1;
}

/** Works back from the end of a round to say how each decision of one seat turned out. */
function teach(lessons: Lesson[], reward: number, student: Student): void {
  let later = reward;
  for (let lesson = lessons.pop(); lesson; lesson = lessons.pop()) {
    const advantage = later - lesson.guess;
    later = lesson.guess + LAMBDA * advantage;
    student(lesson, advantage);
    pool.push(lesson);
  }
}

/** Plays one game. Each decision that has more than one move is a lesson. */
export type SelfPlay = (model: Model, student: Student, random: Random) => void;

export function selfPlay(game: Game<Types>, options: Omit<Options, 'seed'>): SelfPlay {
  const { players } = options;
  const rules = rulesOfView({ players, houseRules: game.houseRules });
  const moves = new Uint32Array(MAX_MOVES);
  /** That of the latest decision. */
  let scene: Scene;

  /** A seat's points in a round less those of its rivals, who count by their chance to win the game. */
  function leadOf(view: View, round: number, seat: Seat): number {
    const points = view.scoreSheet[round - 1];
    let lead = points[seat] ?? 0;
    for (let rival = 0; rival < players; rival++) {
      if (rival !== seat) lead -= threatShare(scene, seat, rival) * (points[rival] ?? 0);
    }
    return lead;
  }

  /** A change in the chance to win as about so many points, so that all rounds teach with a like force. */
  function gainOf(before: number, after: number): number {
    return ((after - before) * (1.5 + 0.8 * scene.laterRounds)) / Math.max(before * (1 - before), 0.1);
  }

  function chancesIn(state: State): number[] {
    const simulator = createSimulator(state);
    return Array.from({ length: players }, (_, seat) => simulator.winChance(seat));
  }

  function decide(model: Model, view: View, seat: Seat, lesson: Lesson, random: Random): Action {
    moves.set(view.legalActions.map(actionToMove));
    describe(scene, moves, view.legalActions.length, lesson.decision);
    lesson.guess = LEAD_SHARE * leadOf(view, view.round, seat) + evaluate(model, lesson);
    lesson.choice = draw(lesson, random);
    return view.legalActions[lesson.choice];
  }

  return (model, student, random) => {
    let state = game.setup({ ...options, seed: random.int(2 ** 48) });
    let round = 1;
    let before = chancesIn(state);
    const bySeat = Array.from({ length: players }, (): Lesson[] => []);
    for (;;) {
      const seat = game.currentPlayer(state);
      const view = game.view(state, seat);
      if (seat === null || view.round > round) {
        const after = chancesIn(state);
        bySeat.forEach((lessons, each) => {
          const reward = gainOf(before[each], after[each]) + LEAD_SHARE * leadOf(view, round, each);
          teach(lessons, reward, student);
        });
        before = after;
        round++;
      }
      if (seat === null) return;
      let action = view.legalActions[0];
      if (view.legalActions.length > 1) {
        const lesson = pool.pop() ?? createLesson();
        bySeat[seat].push(lesson);
        scene = sceneOf(rules, state);
        action = decide(model, view, seat, lesson, random);
      }
      state = game.reduce(state, action);
    }
  };
}
