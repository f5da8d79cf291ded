// A bot for a thread of its own. It never returns once it holds fewer than ten cards. docs/tournaments.md stops it.
import { createRandom } from 'tablerules';
import { randomBot } from 'tablerules/bots';

export default function decide({ view, seed }) {
  while (view.hand.length < 10);
  return randomBot(view, createRandom(seed));
}
