// What the page and its worker know of each game, apart from how it looks.
import type { Game, GameRecord, GameTypes, OpenedGame } from 'tablerules';
import {
  createRuleMakingPoker,
  type Deck,
  type Types as Poker,
  standardDeck,
} from 'tablerules/rule-making-poker';
import { createVoodooPrince, marshmallowTest, type Types as Voodoo } from 'tablerules/voodoo-prince';

/** The person's seat. Bots have the others. */
export const ME = 0;

export const GAME_IDS = ['voodoo-prince', 'marshmallow-test', 'rule-making-poker'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

export type Variant = 'noJokers' | 'fixedFrame' | 'finishRound' | 'askToSeize';

export interface Kind<T extends GameTypes> {
  id: GameId;
  playerCounts: number[];
  /** Whether it can be played with a deck from a file. */
  hasDecks: boolean;
  /** The house rules of a new game. */
  houseRules: object;
  /** What a person can switch on, and the house rules that it changes. */
  variants: { name: Variant; houseRules: object }[];
  /** Without house rules or a deck, they are the standard ones. */
  create(houseRules?: object, deck?: Deck): Game<T>;
  /** What `openGame` gave, if it is a game of this kind. */
  narrow(
    opened: OpenedGame,
  ): { game: Game<T>; state: T['state']; record: GameRecord<T> | null; deck?: Deck } | null;
  /** The answer to a question that the person is not to be bothered with. */
  silentAnswer?(view: T['view']): T['action'] | undefined;
  /** Whether the game is asking a holder if they seize the turn. */
  isAsking?(view: T['view']): boolean;
  /** The action with which the person can cut in before a bot's turn. */
  seizure?(view: T['view']): T['action'] | undefined;
}

export const voodoo: Kind<Voodoo> = {
  id: 'voodoo-prince',
  playerCounts: [2, 3, 4, 5],
  hasDecks: false,
  houseRules: {},
  variants: [],
  create: (houseRules) => createVoodooPrince(houseRules),
  narrow: (opened) => (opened.id === 'voodoo-prince' ? opened : null),
};

export const marshmallow: Kind<Voodoo> = {
  ...voodoo,
  id: 'marshmallow-test',
  houseRules: marshmallowTest.houseRules,
};

export const poker: Kind<Poker> = {
  id: 'rule-making-poker',
  playerCounts: [2, 3, 4, 5, 6],
  hasDecks: true,
  houseRules: { seizing: 'any-time' },
  variants: [
    { name: 'noJokers', houseRules: { jokers: false } },
    { name: 'fixedFrame', houseRules: { frame: 'fixed' } },
    { name: 'finishRound', houseRules: { ending: 'finish-round' } },
    { name: 'askToSeize', houseRules: { seizing: 'asked' } },
  ],
  create: (houseRules, deck = standardDeck) => createRuleMakingPoker(deck, {}, houseRules),
  narrow: (opened) => (opened.id === 'rule-making-poker' ? { ...opened, deck: opened.game.deck } : null),
  // With 'any-time' a holder who has passed can still seize, so this pass costs the person nothing.
  silentAnswer: ({ phase, houseRules, legalActions }) =>
    phase === 'interrupt' && houseRules.seizing === 'any-time'
      ? legalActions.find(({ type }) => type === 'pass')
      : undefined,
  isAsking: ({ phase }) => phase === 'interrupt',
  seizure: ({ earlyActions }) =>
    earlyActions?.find((action) => action.type === 'use-rule' && action.choice.kind === 'seize-turn'),
};

/** The variants that a game is played with. */
export function variantsOf<T extends GameTypes>(kind: Kind<T>, game: Game<T>): Variant[] {
  const rules = JSON.stringify(game.houseRules);
  return kind.variants
    .filter(({ houseRules }) => JSON.stringify({ ...game.houseRules, ...houseRules }) === rules)
    .map(({ name }) => name);
}

/** Where a game belongs in the menu. */
export function idOf({ id, game }: OpenedGame): GameId {
  return JSON.stringify(game.houseRules) === JSON.stringify(marshmallow.houseRules) ? marshmallow.id : id;
}
