import { refuseData } from '../../../core/errors.js';
import type { Game } from '../../../core/game.js';
import { sameJson } from '../../../core/json.js';
import type { Random } from '../../../core/random.js';
import { type Rulebook, rulebookOf } from '../../../rule-making-poker/deck/rulebook.js';
import type { Types, View } from '../../../rule-making-poker/model/types.js';
import { standIn } from '../../../rule-making-poker/play/sample.js';
import { actionOf } from '../../../rule-making-poker/simulator/actions.js';
import type { Position } from '../../../rule-making-poker/simulator/position.js';
import { redeal } from '../../../rule-making-poker/simulator/redeal.js';
import { positionOf } from '../../../rule-making-poker/simulator/simulator.js';
import { type Bot, named } from '../../bot.js';
import { checkedBot } from '../poker-bot.js';
import { profileDeck } from '../profile.js';
import { createAppraiser } from './appraiser.js';
import { bestAfterReplies } from './look-ahead.js';
import type { Memo } from './memo.js';
import { type Effort, rateMoves } from './turn-search.js';
import { createJudge, type Weights } from './value.js';
import { POKER_WEIGHTS } from './weights.js';

const FULL_EFFORT: Effort = { closeLooks: 16, testsReplies: true };

/** A position that agrees with a view, with the hidden decks in a random order. */
export function guessPosition(book: Rulebook, view: View, random: Random): Position {
  const at = positionOf(book, standIn(book, view));
  redeal(at, random);
  return at;
}

/** The expert with any weights, by the number of players. */
export function createExpert(
  book: Rulebook,
  weights: Readonly<Record<number, Weights>>,
  effort: Effort,
  memo: Memo,
): Bot<Types> {
  const profile = profileDeck(book);
  return checkedBot(book, ({ view, seat, forfeited, random }) => {
    const at = guessPosition(book, view, random);
    const appraiser = createAppraiser(at, profile, memo, random);
    const judge = createJudge(appraiser, weights[at.players], forfeited);
    const search = { at, seat, ply: at.ply, judge, random, effort, scene: appraiser.scene, forfeited };
    const rated = rateMoves(search, 'close');
    const action = actionOf(at, effort.testsReplies ? bestAfterReplies(search, rated) : rated[0].move);
    return (
      view.legalActions.find((legal) => sameJson(legal, action)) ??
      refuseData('invalid-state', 'legalActions', 'inconsistent', 'they do not fit the rest of the view')
    );
  });
}

/**
 * The strongest bot for Rule Making Poker, with any deck and house rules. It tries each way to play its turn, and
 * judges the results with weights that were learned by self-play. It tests its best few moves against likely replies,
 * and near the end it plays the game out. It reads no clock, so the same view and `random` give the same action.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules';
 * import { playMatch, pokerExpertBot, randomBot } from 'tablerules/bots';
 *
 * console.log(playMatch(game, { players: 2, seed: 1 }, [pokerExpertBot(game), randomBot]).outcome.winners); // [0]
 * ```
 */
export function pokerExpertBot(game: Game<Types>): Bot<Types> {
  return named('pokerExpertBot', createExpert(rulebookOf(game), POKER_WEIGHTS, FULL_EFFORT, new Map()));
}
