// Bots play a whole game of each, told as it goes.
// npm run example -- --seed abc --players 3 --lang ko
import { parseArgs } from 'node:util';
import { createRandom, type Game, type GameTypes, RulesError } from 'tablerules';
import { type Bot, pokerHeuristicBot, voodooHeuristicBot } from 'tablerules/bots';
import { formatField, ruleMakingPoker } from 'tablerules/rule-making-poker';
import { describeCard, describeColor, describeEvent, type Language, ruleName } from 'tablerules/text';
import { voodooPrince } from 'tablerules/voodoo-prince';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'demo' },
    players: { type: 'string', default: '4' },
    lang: { type: 'string', default: 'en' },
  },
});
const { seed } = values;
const language = values.lang as Language; // tablerules/text refuses any other
const names = ['Ana', 'Ben', 'Cho', 'Dev', 'Eli', 'Fay'];

/** Plays to the end, and returns what a spectator then sees. */
function play<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  bot: Bot<T>,
  tell: (event: T['event']) => void,
): T['view'] {
  const random = createRandom('bots');
  let state = start;
  while (game.currentPlayer(state) !== null) {
    const result = game.step(state, bot(game.view(state, game.currentPlayer(state)), random));
    if (!result.ok) throw new RulesError(result.error);
    result.events.forEach(tell);
    state = result.state;
  }
  return game.view(state, null);
}

function showVoodooPrince(players: number): void {
  const start = voodooPrince.setup({ players, seed });
  const { trump } = voodooPrince.view(start, null);
  console.log(`== Voodoo Prince: ${players} players, trump ${trump && describeColor(trump, language)} ==\n`);
  const { scoreSheet, scores } = play(voodooPrince, start, voodooHeuristicBot, (event) => {
    if (event.type === 'card-played') return;
    if (event.type === 'round-started' || event.type === 'game-ended') console.log();
    const line = describeEvent(event, language, { names });
    if (event.type !== 'trick-won') return console.log(line);
    const cards = event.plays.map(({ player, card }) => `${names[player]}: ${describeCard(card, language)}`);
    console.log(`  ${cards.join(', ')} → ${line}`);
  });
  const row = (label: unknown, cells: readonly unknown[]): string =>
    [label, ...cells].map((cell) => String(cell).padStart(6)).join('');
  console.log(`\n${row('Round', names.slice(0, players))}`);
  for (const [index, points] of scoreSheet.entries()) console.log(row(index + 1, points));
  console.log(`${row('Total', scores)}\n`);
}

function showPoker(players: number): void {
  const game = ruleMakingPoker;
  const start = game.setup({ players, seed });
  console.log(`== Rule Making Poker: ${players} players ==\n`);
  let ending = '';
  const view = play(game, start, pokerHeuristicBot(game), (event) => {
    const line = describeEvent(event, language, { names });
    if (event.type === 'game-ended') ending = line;
    else if (event.type === 'round-started') console.log(line);
    else if ('player' in event && event.type !== 'turn-started') console.log(`  ${line}`);
  });
  const ruleNames = new Map(game.deck.rules.map((rule) => [rule.id, ruleName(rule, language)]));
  game.score(view).forEach(({ total, rules }, seat) => {
    console.log(`\n${names[seat]}: ${total}`);
    for (const row of formatField(view.fields[seat]).split(' / '))
      console.log(`  ${row.replaceAll('.', ' .')}`);
    for (const { rule, points, groups } of rules) {
      const cards = groups.map(
        (group) => ` [${group.map((card) => describeCard(card, language)).join(' ')}]`,
      );
      console.log(`${String(points).padStart(6)}  ${ruleNames.get(rule)}${cards.join('')}`);
    }
  });
  console.log(`\n${ending}`);
}

try {
  const players = Number(values.players);
  // Only Rule Making Poker has a sixth seat, so it is the one to check the count.
  ruleMakingPoker.setup({ players, seed });
  showVoodooPrince(Math.min(players, 5));
  showPoker(players);
} catch (error) {
  if (!(error instanceof RulesError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
