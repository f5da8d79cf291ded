// Plays one range of games. Bots are functions, which cannot be sent to a thread, so they are made here.
import { voodooPrince } from 'tablerules';
import { ismctsBot, randomBot, runTournament, voodooHeuristicBot } from 'tablerules/bots';

export const entrants = {
  search: ismctsBot(voodooPrince, { iterations: 200 }),
  heuristic: voodooHeuristicBot,
  random: randomBot,
};

/** With fewer `players` than entrants, this is a ladder. */
export default function playRange({ seed, players, from, games }) {
  return runTournament(voodooPrince, { bots: entrants, seed, players, from, games });
}
