/** From the simulator's moves to the actions of a view. */
import { refuseData } from '../../../core/errors.js';
import { isRecord, sameJson } from '../../../core/json.js';
import type { Action, Position, View } from '../../../rule-making-poker/internal.js';
import { actionOf } from '../../../rule-making-poker/internal.js';

function refuseView(): never {
  refuseData('invalid-state', 'legalActions', 'inconsistent', 'they do not fit the rest of the view');
}

/** The view's own action for a move. */
export function findAction(view: View, at: Position, move: number): Action {
  const action = actionOf(at, move);
  return view.legalActions.find((legal) => sameJson(legal, action)) ?? refuseView();
}

/** The same for equal actions, in any key order. */
function keyOf(action: Action): string {
  return JSON.stringify(action, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}

/** The view's own action for each of some moves. Unlike `findAction`, it stays quick with thousands. */
export function findActions(view: View, at: Position, moves: readonly number[]): Action[] {
  const actions = new Map(view.legalActions.map((action) => [keyOf(action), action]));
  return moves.map((move) => actions.get(keyOf(actionOf(at, move))) ?? refuseView());
}
