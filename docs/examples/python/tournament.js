/** A Python bot against bots of the library: node tournament.js [bot.py] [--games 200] [--move-ms 5000] */
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { botFor, randomBot, runTournament } from 'tablerules/bots';
import { voodooPrince as game } from 'tablerules/voodoo-prince';
import { startBot } from './process-bot.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '200' }, 'move-ms': { type: 'string', default: '5000' } },
});
const [games, moveTimeMs] = ['games', 'move-ms'].map((name) => {
  if (/^[1-9]\d{0,8}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} must be a whole number above 0, not "${values[name]}"`);
  return process.exit(2);
});
const [script = fileURLToPath(new URL('bot.py', import.meta.url))] = positionals;

const python = await startBot([process.env.PYTHON ?? 'python3', script], { moveTimeMs });
try {
  const bots = { python: python.bot, random: randomBot, 'level 3': botFor(game, 3) };
  const result = await runTournament(game, { bots, games, seed: 1 });
  result.bots.forEach(({ winShare }, index) => {
    const [mean, low, high] = [winShare.mean, winShare.low, winShare.high].map((share) =>
      Math.round(100 * share),
    );
    console.log(`${result.names[index]} wins ${mean}% (${low}% to ${high}%)`);
  });
  console.log(`${result.failed} of ${result.finished} games had a failure`);
  for (const { index, fault } of result.failures) console.log(`Game ${index}: ${fault.message}`);
} finally {
  python.close();
}
