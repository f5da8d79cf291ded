// The bot that plays the seats that have forfeited.
import { createRandom, randomSeed } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import type { Action } from './protocol.js';
import type { Table } from './table.js';

const random = createRandom(randomSeed());

/** The next action for such a seat, or `null` if none of them can act. */
export function standInAction(table: Table): Action | null {
  const views = table.view(null).forfeited.map((seat) => table.view(seat));
  const asked = views.find((view) => view.legalActions.length > 0);
  if (asked) return randomBot<Action>(asked, random);
  // It takes its turn though a person is being asked whether to seize, since that person need not answer.
  const early =
    views.find((view) => view.game === 'rule-making-poker' && view.turn === view.seat)?.earlyActions ?? [];
  return early.length > 0 ? early[random.int(early.length)] : null;
}
