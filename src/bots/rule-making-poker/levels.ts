/** The bots below the expert. They judge as it does, but notice less, and never think of the replies to a move. */
import type { Random } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Rulebook, Types } from '../../rule-making-poker/internal.js';
import { headOf, TAKE_CARD } from '../../rule-making-poker/internal.js';
import { type Bot, named } from '../bot.js';
import type { Level } from '../coach/coach.js';
import { findAction } from './expert/actions.js';
import { guessPosition, startSearch } from './expert/decision.js';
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

/** Tuned with the coach's benchmark, so that the steps between levels are alike. */
const SIGHTS: Readonly<Record<Exclude<Level, 8>, Sight>> = {
  1: { looksAtRules: 0.57, notices: 0, awaitsRules: false },
  2: { looksAtRules: 1, notices: 0.07, awaitsRules: false },
  3: { looksAtRules: 1, notices: 0.142, awaitsRules: false },
  4: { looksAtRules: 1, notices: 0.235, awaitsRules: false },
  5: { looksAtRules: 1, notices: 0.325, awaitsRules: true },
  6: { looksAtRules: 1, notices: 0.48, awaitsRules: true },
  7: { looksAtRules: 1, notices: 0.725, awaitsRules: true },
};

/** A player always compares some moves, so none is simply drawn. */
const FEWEST_NOTICED = 2;

function noticed(moves: readonly number[], { looksAtRules, notices }: Sight, random: Random): number[] {
  const cards = moves.filter((move) => headOf(move) === TAKE_CARD);
  const inView = cards.length < FEWEST_NOTICED || random.float() < looksAtRules ? moves : cards;
  const count = Math.max(FEWEST_NOTICED, Math.floor(notices * inView.length + random.float()));
  return shuffled(inView, (n) => random.int(n)).slice(0, count);
}

/** A bot that plays the best of the moves that it notices. */
export function levelBot(book: Rulebook, level: Exclude<Level, 8>): Bot<Types> {
  const sight = SIGHTS[level];
  const bot = checkedBot(book, ({ view, forfeited, random }) => {
    const at = guessPosition(book, view, random);
    const search = startSearch(at, trainedModel(), forfeited, random, sight.awaitsRules);
    const [best] = search.optionsAmong(noticed(search.explorer.moves(), sight, random));
    return findAction(view, at, best.move);
  });
  return named(`pokerLevel${level}`, bot);
}
