// The bot that plays the seats that have forfeited.
import { createRandom, randomSeed } from 'tablerules';
import { botFor } from 'tablerules/bots';
import type { Action } from './protocol.js';
import type { Table } from './table.js';

const random = createRandom(randomSeed());

/** The next action for such a seat, or `null` if none of them can act. */
export function standInAction({ game, state: present }: Table): Action | null {
  let state = present;
  for (let player = game.currentPlayer(state); player !== null; player = game.currentPlayer(state)) {
    const view = game.view(state, player);
    // Past a person's prompt, only the turn itself may be taken early. A bot waits to be asked whether it seizes.
    const mayAct = state === present || view.phase === 'turn';
    if (mayAct && view.forfeited.includes(player)) return botFor(game)(view, random);
    if (view.phase !== 'interrupt') break;
    // A person need not answer the prompt, so the bot chooses its turn as if they had declined.
    state = game.reduce(state, { type: 'pass', player });
  }
  return null;
}
