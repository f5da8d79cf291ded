/** The bots below the expert. They judge as it does, but notice less. */
import { shuffled } from '../../core/seed.js';
import type { Rulebook } from '../../rule-making-poker/deck/rulebook.js';
import type { Types } from '../../rule-making-poker/model/types.js';
import { type Bot, named } from '../bot.js';
import type { Level } from '../coach/coach.js';
import { findAction } from './expert/actions.js';
import { guessPosition, startSearch } from './expert/decision.js';
import { checkedBot } from './poker-bot.js';
import type { Outlook } from './value/outlook.js';
import { trainedModel } from './value/trained.js';

/** How far a player thinks ahead. None of them thinks of the replies to a move. */
const FORESIGHTS = {
  /** It counts what rules pay now. */
  none: (outlook: Outlook): Outlook => ({ ...outlook, rounds: 0, rules: [] }),
  /** It also builds its field for the rules that it holds. */
  held: (outlook: Outlook): Outlook => ({ ...outlook, rules: [] }),
  /** And for those that are still in the deck. */
  all: (outlook: Outlook): Outlook => outlook,
};

interface Sight {
  readonly foresight: keyof typeof FORESIGHTS;
  /** The share of its moves that it thinks of. */
  readonly notices: number;
}

export const SIGHTS: Readonly<Record<Exclude<Level, 8>, Sight>> = {
  1: { foresight: 'none', notices: 0 },
  2: { foresight: 'none', notices: 0.14 },
  3: { foresight: 'none', notices: 0.25 },
  4: { foresight: 'none', notices: 0.4 },
  5: { foresight: 'held', notices: 0.55 },
  6: { foresight: 'held', notices: 0.8 },
  7: { foresight: 'all', notices: 0.9 },
};

/** A player always has a choice to make, so no move is simply drawn. */
const FEWEST_NOTICED = 2;

/** A bot that plays the best of the moves that it notices. */
export function levelBot(book: Rulebook, level: Exclude<Level, 8>): Bot<Types> {
  const { foresight, notices } = SIGHTS[level];
  const bot = checkedBot(book, ({ view, forfeited, random }) => {
    const at = guessPosition(book, view, random);
    const search = startSearch(at, trainedModel(), forfeited, random, FORESIGHTS[foresight]);
    const moves = shuffled(search.explorer.moves(), (n) => random.int(n));
    const noticed = Math.max(FEWEST_NOTICED, Math.floor(notices * moves.length + random.float()));
    return findAction(view, at, search.optionsAmong(moves.slice(0, noticed))[0].move);
  });
  return named(`pokerLevel${level}`, bot);
}
