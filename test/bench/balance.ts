/**
 * How often experts take each rule of the standard deck, what it yields, and how often the tie rule decides.
 * Arguments: games, players.
 */
import { replay, withForfeits } from 'tablerules';
import { mergeResults, pokerExpertBot, runTournament } from 'tablerules/bots';
import { ruleMakingPoker as game, ruleColor } from 'tablerules/rule-making-poker';
import { percent, printTable, withInterval } from './report.js';

const [games = 1000, players = 4] = process.argv.slice(2).map(Number);
const bots = new Array(players).fill(pokerExpertBot(game));
const recordReader = withForfeits(game);

/** "Taker wins" is left out for a rule that was taken less often than this. */
const FEWEST_TAKINGS = 50;

/** The two copies of a rule share a row. */
const rowOf = (id) => id.replace(/-\d$/, '');
const rows = new Map(
  game.deck.rules.map((rule) => [
    rowOf(rule.id),
    { rule, offered: 0, taken: 0, held: 0, points: 0, wins: 0 },
  ]),
);
const ties = { held: 0, decided: 0, upsets: 0 };
let allPoints = 0;

function onGame({ outcome, record }) {
  const views = replay(recordReader, record).map((state) => recordReader.view(state, null));
  const { winners, scores, decidedBy } = outcome;
  for (const id of new Set(views.slice(0, -1).flatMap((view) => view.openRules)))
    rows.get(rowOf(id)).offered++;
  for (const { rule, player } of record.actions.filter(({ type }) => type === 'take-rule')) {
    rows.get(rowOf(rule)).taken++;
    rows.get(rowOf(rule)).wins += Number(player === winners[0]);
  }
  for (const { rule, points } of game.score(views.at(-1)).flatMap((result) => result.rules)) {
    rows.get(rowOf(rule)).held++;
    rows.get(rowOf(rule)).points += points;
    allPoints += points;
  }
  ties.held += Number(views.at(-1).rules.flat().includes('wins-on-tie'));
  ties.decided += Number(decidedBy === 'tie-rule');
  ties.upsets += Number(decidedBy === 'tie-rule' && scores[winners[0]] < Math.max(...scores));
}

// A tournament plays each deal once for each bot. These bots are all alike, so one game of each deal tells more.
const results = [];
for (let deal = 0; deal < games; deal++) {
  const range = { from: deal * players, games: 1 };
  results.push(
    await runTournament(game, {
      bots,
      seed: 'balance',
      seating: 'shuffled',
      onFailure: 'forfeit',
      onGame,
      ...range,
    }),
  );
}
const { seats, failed } = mergeResults(results);

console.log(
  `${games} games of ${players}, ${failed} failed. Mean score: ${(allPoints / games / players).toFixed(1)}.`,
);
printTable(
  [...rows].map(([id, { rule, offered, taken, held, points, wins }]) => ({
    Rule: `\`${id}\``,
    Colour: ruleColor(rule),
    Points: rule.score?.points ?? '',
    Taken: percent(taken / offered, 0),
    Yield: rule.score && held > 0 ? (points / held).toFixed(1) : '',
    'Taker wins': taken >= FEWEST_TAKINGS ? percent(wins / taken, 0) : '',
  })),
);
printTable(
  seats.map(({ winShare }, seat) => ({
    Seat: seat,
    Wins: withInterval(winShare, (share) => percent(share, 0)),
  })),
);
printTable([
  {
    Players: players,
    Games: games,
    'Held at the end': percent(ties.held / games, 0),
    Decides: percent(ties.decided / games, 0),
    'Against the highest score': percent(ties.upsets / games, 0),
  },
]);
