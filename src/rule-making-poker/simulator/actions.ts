import type { Action, Choice } from '../model/types.js';
import { readPlacement } from './field.js';
import * as m from './moves.js';
import type { Position } from './position.js';

/** For an id that names no choice. The reducer finds it malformed. */
const NO_CHOICE = {} as Choice;

/** The action that a move stands for. It is malformed if the id names something that does not exist. */
export function actionOf(at: Position, move: number): Action {
  const { player } = at;
  const { ruleIds } = at.setting.book;
  const detail = m.detailOf(move);
  switch (m.headOf(move)) {
    case m.TAKE_CARD:
      return { type: 'take-card', player, ...readPlacement(at.seats[player], detail) };
    case m.TAKE_RULE:
      return { type: 'take-rule', player, rule: ruleIds[detail] };
    case m.GIVE_RULE:
      return { type: 'give-rule', player, rule: ruleIds[m.firstOf(detail)], to: m.secondOf(detail) };
    case m.PASS:
      return { type: 'pass', player };
    default: {
      const rule = m.headOf(move) - m.USE_RULE;
      const choice = at.setting.abilities[rule]?.choiceOf(at, detail) ?? NO_CHOICE;
      return { type: 'use-rule', player, rule: ruleIds[rule], choice };
    }
  }
}
