// Plays one range of games. Bots are functions, which cannot be sent to a thread, so they are made here.
import { voodooPrince } from 'tablerules';
import { ismctsBot, randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';

export const entrants = {
  search: ismctsBot(voodooPrince, { iterations: 200 }),
  heuristic: voodooHeuristicBot,
  random: randomBot,
};

export default function playRange({ seed, from, games }) {
  const bots = Object.values(entrants);
  return runTournament(voodooPrince, { bots, seed, from, games, seating: 'shuffled', onFailure: 'forfeit' });
}
