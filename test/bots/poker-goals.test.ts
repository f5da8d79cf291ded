import { expect, test } from 'vitest';
import { cardSetOf } from '../../src/bots/rule-making-poker/value/card-set.js';
import { addGoal } from '../../src/bots/rule-making-poker/value/goals.js';
import { FEATURE, FEATURES } from '../../src/bots/rule-making-poker/value/model.js';
import { profileOf } from '../../src/bots/rule-making-poker/value/profile.js';
import { createRandom } from '../../src/index.js';
import { rulebookOf } from '../../src/rule-making-poker/deck/rulebook.js';
import { ruleMakingPoker as game } from '../../src/rule-making-poker/index.js';
import { CARDS, FACES } from '../../src/rule-making-poker/model/cards.js';
import { nextCells } from '../../src/rule-making-poker/model/field/openings.js';
import { gridOf } from '../../src/rule-making-poker/scoring/grid.js';
import { range } from '../support/checks.js';

const book = rulebookOf(game);
const profile = profileOf(book);
const pays = (rule, field) =>
  book.scorer.rulePoints([{ grid: gridOf(field), rules: [], ruleCount: 0 }], 0, rule) !== 0;

function randomField(size, random) {
  const pack = [...CARDS];
  const field = [];
  while (field.length < size) {
    const cells = nextCells(field, 'floating');
    field.push({ card: pack.splice(random.int(pack.length), 1)[0], ...cells[random.int(cells.length)] });
  }
  return field;
}

test('a goal counts just the cards that would make a rule pay, in some free cell', () => {
  const random = createRandom(1);
  const rules = range(game.deck.rules.length).filter(
    (rule) => game.deck.rules[rule].score?.points > 0 && game.deck.rules[rule].score.size > 1,
  );
  let nearGoals = 0;
  for (const field of range(16).map((index) => randomField(3 + (index % 8), random))) {
    const others = FACES.filter((face) => field.every(({ card }) => card !== face));
    const toCome = cardSetOf(others.map((face) => FACES.indexOf(face)));
    for (const rule of rules) {
      const [goal] = profile.rules[rule].goals;
      const features = new Float64Array(FEATURES);
      const isMet = addGoal(goal, gridOf(field), { cardsSeen: 1, cardCount: 3 }, toCome, features);
      expect(isMet).toBe(pays(rule, field));
      if (isMet) continue;
      const outs = others.filter((card) =>
        nextCells(field, 'floating').some((cell) => pays(rule, [...field, { card, ...cell }])),
      );
      expect(features[FEATURE.nextCardFinishes] / goal.points).toBeCloseTo(
        outs.length / (1 + outs.length),
        6,
      );
      nearGoals += Number(outs.length > 0);
    }
  }
  expect(nearGoals).toBeGreaterThan(50);
});
