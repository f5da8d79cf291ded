// "How to play", for the rules of the game that is on the table.
import type { View as PokerView } from 'tablerules/rule-making-poker';
import type { View } from 'tablerules/voodoo-prince';
import type { Topic } from './en.js';
import { leftInScores, topics } from './topics.js';

const KEYS =
  'The left and right arrow keys go through your moves, and Enter makes one. Escape cancels a pick.';

const LEFT_IN = {
  ownTricks: 'only their own tricks',
  shortfall: 'the tricks that they still needed',
  nothing: 'nothing',
};

function voodoo(view: View): Topic[] {
  const { topRank, tricksToGoOut, options, houseRules: rules } = view;
  const { targetScore, splitRanks } = rules;
  return topics({
    Goal: [
      targetScore === null
        ? `Have the most points after ${options.rounds} ${options.rounds === 1 ? 'round' : 'rounds'}.`
        : `Be the first to reach ${targetScore} points.`,
      'Win your tricks late, but do not be the last.',
    ],
    'A trick': [
      'Everyone plays one card. You must play the colour that was led if you have it, and otherwise any card.',
      rules.mayTrumpAfterTrump && 'Once a trump is in the trick, anyone may play a trump.',
      'The highest trump wins, or else the highest card of the led colour. The winner leads next.',
    ],
    Trump: [
      'The trump is one colour that beats all the other colours for a round: even its lowest card does.',
      rules.openingTrump === 'none' ? 'Round 1 has no trump.' : 'In round 1 it is drawn at random.',
    ],
    'Special cards': [
      rules.doll &&
        `A 0 is a voodoo doll. It is the lowest card, but it beats the ${topRank} of its own colour if both are in the trick.`,
      splitRanks.length > 0 &&
        `A trick won with a ${splitRanks.join(' or a ')} is a split, and counts as two.`,
    ],
    'Going out': [
      `With ${tricksToGoOut} tricks you are out of the round.`,
      'You score a point for each trick that the others have won so far.',
    ],
    'Left in': [`The last player in scores ${LEFT_IN[leftInScores(view)]}, and chooses the next trump.`],
    'A tie': ['Players with the same highest total share the win.'],
    Keys: [KEYS],
  });
}

function poker({ houseRules }: PokerView): Topic[] {
  return topics({
    Goal: [
      'Have the most points when either deck runs out. Cards score only through the rules that you hold.',
    ],
    'A turn': [
      'Do one thing: take an open card, take an open rule, or use the ability of a rule that you hold.',
    ],
    Cards: [
      'Pick a card, then a cell next to one of your cards. Your field must fit in 4×4.',
      houseRules.frame === 'floating' && 'The frame moves with your cards, so it can grow in any direction.',
      houseRules.jokers && 'A joker is any card of its colour.',
    ],
    Ranks: [
      'The court cards are J, Q and K. In a sum they count 11, 12 and 13, and an ace counts 1.',
      'In a run, the ace comes before the 2 or after the K.',
    ],
    Rules: [
      '■ Black rules score. ▼ Red rules cost points, so you give them to an opponent.',
      '★ Blue rules have an ability or change who wins. A card counts once in each rule.',
    ],
    Seizing: [
      houseRules.seizing === 'any-time'
        ? 'While you hold “Seize the turn”, the bots wait a moment before each turn. Press the button then, and the turn is yours.'
        : 'While you hold “Seize the turn”, you are asked before each turn whether you want it.',
    ],
    'A round': ['When the last player has had a turn, the open cards and rules are replaced.'],
    'A tie': [
      'A tie for first goes to the player with fewer rules, then with fewer cards, then to whoever draws the highest card.',
      'But if any two scores are equal, a player who holds “Win on a tie” wins.',
    ],
    Keys: [KEYS],
  });
}

export const help = { voodoo, poker };
