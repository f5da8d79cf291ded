// What "How to play" needs in every language.
import type { View } from 'tablerules/voodoo-prince';
import type { Topic } from './en.js';

/** Joins the sentences that apply, and leaves out a heading that has none. */
export function topics(sentences: Record<string, (string | false)[]>): Topic[] {
  return Object.entries(sentences)
    .map(([heading, list]): Topic => [heading, list.filter(Boolean).join(' ')])
    .filter(([, text]) => text !== '');
}

/** What the last player in a round of Voodoo Prince scores. */
export function leftInScores({ houseRules, players, options }: View): 'nothing' | 'shortfall' | 'ownTricks' {
  if (!houseRules.lastPlayerScores) return 'nothing';
  return players === 2 && options.twoPlayerScoring === 'shortfall' ? 'shortfall' : 'ownTricks';
}
