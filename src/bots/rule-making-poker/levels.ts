/** The bots below the expert. They judge as it does, but notice less, and never think of the replies to a move. */
import type { Random } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Rulebook, Types } from '../../rule-making-poker/internal.js';
import { headOf, TAKE_CARD } from '../../rule-making-poker/internal.js';
import { type Bot, named } from '../bot.js';
import type { Level } from '../coach/coach.js';
import { findAction } from './expert/actions.js';
import { guessPosition, startSearch } from './expert/decision.js';
import type { Search } from './expert/search.js';
import { checkedBot } from './poker-bot.js';
import { trainedModel } from './value/trained.js';

interface Sight {
  /** In how many of its turns it looks at anything but the open cards. */
  readonly looksAtRules: number;
  /** The share of its moves that it thinks of. */
  readonly notices: number;
  /** Whether it also builds its field for the rules that are still in the deck. */
  readonly awaitsRules: boolean;
}

/** By level. They are tuned with the coach's benchmark, so that the steps between levels are alike. */
const SIGHTS: readonly Sight[] = [
  { looksAtRules: 0.35, notices: 0, awaitsRules: false },
  { looksAtRules: 0.55, notices: 0, awaitsRules: false },
  { looksAtRules: 1, notices: 0.107, awaitsRules: false },
  { looksAtRules: 1, notices: 0.168, awaitsRules: false },
  { looksAtRules: 1, notices: 0.28, awaitsRules: false },
  { looksAtRules: 1, notices: 0.345, awaitsRules: true },
  { looksAtRules: 1, notices: 0.55, awaitsRules: true },
  { looksAtRules: 1, notices: 0.88, awaitsRules: true },
];

/** A player always compares some moves, so none is simply drawn. */
const FEWEST_NOTICED = 2;

function noticed(moves: readonly number[], { looksAtRules, notices }: Sight, random: Random): number[] {
  const cards = moves.filter((move) => headOf(move) === TAKE_CARD);
  const inView = cards.length < FEWEST_NOTICED || random.float() < looksAtRules ? moves : cards;
  const count = Math.max(FEWEST_NOTICED, Math.floor(notices * inView.length + random.float()));
  return shuffled(inView, (n) => random.int(n)).slice(0, count);
}

function isAhead({ judge, seat }: Search): boolean {
  const { chances } = judge.verdict();
  return chances.every((chance, other) => other === seat || chance < chances[seat]);
}

/**
 * A bot that plays the best of the moves that it notices. While it is ahead it grows careless, and notices as little as
 * the level below. Skill counts for so much in this game that the steps between levels would otherwise be too steep.
 */
export function levelBot(book: Rulebook, level: Exclude<Level, 8>): Bot<Types> {
  const bot = checkedBot(book, ({ view, forfeited, random }) => {
    const at = guessPosition(book, view, random);
    const search = startSearch(at, trainedModel(), forfeited, random, SIGHTS[level].awaitsRules);
    const sight = SIGHTS[isAhead(search) ? level - 1 : level];
    const [best] = search.optionsAmong(noticed(search.explorer.moves(), sight, random));
    return findAction(view, at, best.move);
  });
  return named(`pokerLevel${level}`, bot);
}
