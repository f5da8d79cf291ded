/**
 * Measures the coach. Arguments, all optional: the part (`calibration`, `review` or `levels`), the game's id, the number
 * of games, the number of players, and for `levels` a list such as `1,2,3`. It is seeded, and intervals are 95%.
 */
import { createRandom, replay, ruleMakingPoker, voodooPrince } from 'tablerules';
import { analyze, botFor, playMatch, randomBot, review } from 'tablerules/bots';
import { GAME_NAMES, machine, percent, printTable, withInterval } from './report.js';

const [onlyPart, onlyGame, count, playersText = 4, levelsText = '1,2,3,4,5,6,7,8'] = process.argv.slice(2);
const players = Number(playersText);

const range = (length) => Array.from({ length }, (_, index) => index);
const sum = (list, read) => list.reduce((total, item) => total + read(item), 0);
const winOf = ({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0);

/** Processor time in milliseconds, which other programs do not disturb. */
function clock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean of numbers that come in one list for each game. Those of one game are not independent, and count as such. */
function estimate(games) {
  const size = sum(games, ({ length }) => length);
  const mean = sum(games.flat(), Number) / size;
  const scatter = sum(games, (numbers) => sum(numbers, (number) => number - mean) ** 2);
  const reach = (1.96 * Math.sqrt(scatter)) / size;
  return { mean, low: mean - reach, high: mean + reach };
}

/** One decision in this many is rated. Neighbours say nearly the same, but high values are rare in poker. */
const RATED = { 'voodoo-prince': 12, 'rule-making-poker': 4 };

/** In games between experts: how often the positions in each fifth of the range of `value` are won. */
function calibration(game, games = 400) {
  const bots = range(players).map(() => botFor(game));
  const samples = range(games).map((index) => {
    const { record, outcome } = playMatch(game, { players, seed: `calibration ${index}` }, bots);
    const states = replay(game, record);
    const random = createRandom(index);
    return record.actions.flatMap(({ player }, ply) => {
      if (random.int(RATED[game.id]) > 0) return [];
      const [{ value }] = analyze(game, game.view(states[ply], player), random);
      return { value, won: winOf(outcome, player) };
    });
  });
  return range(5).map((fifth) => {
    const within = samples.map((all) =>
      all.filter(({ value }) => Math.min(Math.floor(5 * value), 4) === fifth),
    );
    const meanOf = (read) => estimate(within.map((all) => all.map(read)));
    return {
      Value: `${fifth / 5} to ${(fifth + 1) / 5}`,
      Positions: within.flat().length,
      Rated: percent(meanOf(({ value }) => value).mean),
      Won: percent(meanOf(({ won }) => won).mean),
      'Won less rated': withInterval(meanOf(({ won, value }) => won - value)),
    };
  });
}

/** The share of decisions that are called errors, for an expert and for a random player among experts. */
function reviews(game, games = 30) {
  const expert = botFor(game);
  return Object.entries({ expert, random: randomBot }).map(([name, bot]) => {
    const times = [];
    const verdicts = range(games).map((index) => {
      const seat = index % players;
      const bots = range(players).map((each) => (each === seat ? bot : expert));
      const { record } = playMatch(game, { players, seed: `review ${index}` }, bots);
      const start = clock();
      const moves = review(game, record, { seat });
      times.push((clock() - start) / 1000);
      return moves.map(({ verdict }) => verdict !== 'best' && verdict !== 'good');
    });
    return {
      Player: name,
      Decisions: verdicts.flat().length,
      Errors: withInterval(estimate(verdicts)),
      'Seconds a seat': (sum(times, Number) / games).toFixed(1),
      Slowest: Math.max(...times).toFixed(1),
    };
  });
}

/** One bot of each level, among bots of the level below. Those of level 1 are random. */
function levels(game, games = 1000) {
  return levelsText.split(',').map((text) => {
    const level = Number(text);
    const bot = botFor(game, level);
    const below = level === 1 ? randomBot : botFor(game, level - 1);
    const spent = { ms: 0, moves: 0 };
    function timed(view, random) {
      const start = clock();
      const action = bot(view, random);
      spent.ms += clock() - start;
      spent.moves++;
      return action;
    }
    const wins = range(games).map((index) => {
      const seat = index % players;
      const bots = range(players).map((each) => (each === seat ? timed : below));
      return [winOf(playMatch(game, { players, seed: `level ${level} ${index}` }, bots).outcome, seat)];
    });
    const time = Number((spent.ms / spent.moves).toPrecision(2));
    return { Level: level, Games: games, Wins: withInterval(estimate(wins)), 'ms a move': time };
  });
}

console.log(machine);
for (const [name, part] of Object.entries({ calibration, review: reviews, levels })) {
  for (const game of [voodooPrince, ruleMakingPoker]) {
    if ((onlyPart ?? name) !== name || (onlyGame ?? game.id) !== game.id) continue;
    console.log(`${GAME_NAMES[game.id]} for ${players}: ${name}`);
    printTable(part(game, count && Number(count)));
  }
}
