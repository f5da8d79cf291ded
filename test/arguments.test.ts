/**
 * Calls every exported function, and every method of what they make, with one wrong argument at a time. A new export
 * fails here until it has a right call in `CALLS`.
 */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomBot, runTournament } from '../src/bots/index.js';
import {
  createRandom,
  createRecord,
  formatRecord,
  RulesError,
  ruleMakingPoker,
  voodooPrince,
  withForfeits,
} from '../src/index.js';
import { createRuleMakingPoker, parseField, standardDeck } from '../src/rule-making-poker/index.js';
import { createVoodooPrince, marshmallowTest } from '../src/voodoo-prince/index.js';

const options = { players: 2, seed: 1 };
const random = createRandom(1);

function thingsOf(game) {
  const state = game.setup(options);
  const view = game.view(state, 0);
  const [action] = view.legalActions;
  return { game, state, view, action, record: createRecord(game, options, [action]) };
}

const v = thingsOf(voodooPrince);
const p = thingsOf(ruleMakingPoker);
const field = parseField('Ah Kd');
const [rule] = standardDeck.rules;
const bots = [randomBot, randomBot];
const tournament = { bots, games: 1, seed: 1 };

/** What people pass by mistake. */
const WRONG = {
  undefined: undefined,
  null: null,
  number: -1.5,
  text: 'wrong text',
  function: Math.random,
  list: [null],
  object: {},
  random,
  ...{ 'voodoo game': v.game, 'voodoo state': v.state, 'voodoo view': v.view, 'voodoo record': v.record },
  ...{ 'poker game': p.game, 'poker state': p.state, 'poker view': p.view, 'poker record': p.record },
};

/** A right argument. Of the values in `WRONG`, those whose names match `alsoRight` are no mistake in its place. */
class Argument {
  constructor(value, alsoRight) {
    Object.assign(this, { value, alsoRight });
  }
}
const or = (value, alsoRight) => new Argument(value, alsoRight);
const shortRound = or(
  createVoodooPrince({ byPlayers: { 2: { handSize: 2 } } }).setup(options),
  /^voodoo state$/,
);
const anyGame = or(v.game, / game$/);
const seat = or(0, /^null$/);
const language = or('ko', /^undefined$/);
const optional = (value) => or(value, /^(undefined|object)$/);

const CALLS = {
  'index.RulesError': null,
  'index.createRandom': [or(1, /^text$/)],
  'index.randomSeed': [],
  'index.createRecord': [v.game, or(options, /^(object|random|.* game)$/), [v.action]],
  'index.replay': [v.game, v.record],
  'index.timeline': [v.game, v.record, seat],
  'index.predict': [v.game, v.view, v.action],
  'index.openGame': [or(v.state, / (state|record)$/), optional({})],
  'index.formatRecord': [v.game, v.record],
  'index.parseRecord': [v.game, formatRecord(v.game, v.record)],
  'index.takeBack': [v.game, v.record, 0],
  'index.withForfeits': [anyGame],

  'voodoo-prince.createVoodooPrince': [optional({ doll: false })],
  'voodoo-prince.actionToMove': [v.action],
  'voodoo-prince.moveToAction': [0, 0],
  'voodoo-prince.cardParts': ['red-1'],
  'voodoo-prince.formatCard': ['red-1'],
  'voodoo-prince.parseColor': ['red'],
  'voodoo-prince.parseCard': ['red 1'],
  'voodoo-prince.resolveTrick': [{ cards: ['red-1'], trump: 'red', players: 2 }],
  'voodoo-prince.createSimulator': [v.state],
  'voodoo-prince.scoreRound': [v.game, { players: 2, tricks: [] }],
  'voodoo-prince.solveRound': [shortRound, optional({ maxNodes: 1000 })],
  'voodoo-prince.follow': [v.game, { players: 2, seat: null, seen: [{ trump: 'red', cards: [] }] }],

  'rule-making-poker.createRuleMakingPoker': [
    standardDeck,
    or({}, /^(undefined|null|object)$/),
    optional({ jokers: false }),
  ],
  'rule-making-poker.createSimulator': [p.game, p.state],
  'rule-making-poker.follow': [p.game, { players: 2, seat: 0, cards: [], rules: [], actions: [] }],
  'rule-making-poker.judgeTable': [
    [
      { field, rules: [rule] },
      { field: [], rules: [] },
    ],
    or({}, /^(undefined|null|object)$/),
  ],
  'rule-making-poker.scoreTable': [[{ field, rules: [rule] }], or({}, /^(undefined|null|object)$/)],
  'rule-making-poker.parseDeck': [standardDeck],
  'rule-making-poker.ruleColor': [rule],
  'rule-making-poker.parseCard': ['Ah'],
  'rule-making-poker.formatCard': ['Ah'],
  'rule-making-poker.parseField': ['Ah'],
  'rule-making-poker.formatField': [field],
  'rule-making-poker.freeCells': [field],
  'rule-making-poker.isLegalField': [field],

  'text.createText': [{ language: 'de' }],
  'text.describeAction': [v.action, language, optional({})],
  'text.describeEvent': [{ type: 'turn-started', player: 0 }, language, optional({})],
  'text.describeError': [{ code: 'game-over', message: '' }, language, optional({})],
  'text.describeStatus': [or(v.view, / view$/), language, optional({})],
  'text.describeRound': [or(v.view, / view$/), language, optional({})],
  'text.describeScore': [{ rule: 'a', points: 0, groups: [], parts: [] }, language, optional({})],
  'text.describeCard': ['Ah', language],
  'text.describeColor': ['red', language],
  'text.describeRule': [rule, language],
  'text.ruleName': [rule, language],
  'text.ruleText': [rule, language],

  'bots.randomBot': [or(v.view, / view$/), random],
  'bots.voodooHeuristicBot': [v.view],
  'bots.voodooExpertBot': [v.game],
  'bots.pokerHeuristicBot': [p.game],
  'bots.pokerExpertBot': [p.game],
  'bots.ismctsBot': [anyGame, { iterations: 1 }],
  'bots.analyze': [v.game, v.view, random, optional({ iterations: 1 })],
  'bots.playMatch': [anyGame, options, bots, optional({})],
  'bots.runTournament': [anyGame, tournament],
  'bots.review': [v.game, v.record, { seat: 1 }],
  'bots.botFor': [anyGame, or(1, /^undefined$/)],
  'bots.compareBots': [
    anyGame,
    { candidate: randomBot, baseline: randomBot, players: 2, seed: 1, maxGames: 2 },
  ],
  'bots.measureBalance': [p.game, { players: 2, games: 1, seed: 1, bot: randomBot }],
  'bots.mergeResults': [[await runTournament(v.game, tournament)]],

  'learning.createEncoder': [anyGame, 2],

  'learning.createEnvironment': [anyGame, { players: 2, size: 1, seed: 1 }],

  'testing.arbitraryGame': [anyGame, fc.constant(options)],
  'testing.arbitraryState': [anyGame, fc.constant(options)],
  'testing.voodooOptions': [optional({})],
  'testing.voodooStates': [optional({}), or(v.game, /^undefined$/)],
  'testing.voodooHouseRules': [],
  'testing.pokerOptions': [optional({}), or(p.game, /^undefined$/)],
  'testing.pokerStates': [optional({}), or(p.game, /^undefined$/)],
  'testing.pokerHouseRules': [],
};

const folders = ['voodoo-prince', 'rule-making-poker', 'text', 'bots', 'learning', 'testing'];
const exported = {};
for (const entry of ['index', ...folders]) {
  const module = await import(entry === 'index' ? '../src/index.js' : `../src/${entry}/index.ts`);
  for (const [name, value] of Object.entries(module)) {
    if (typeof value === 'function') exported[`${entry}.${name}`] = value;
  }
}

/** What a call comes to: a result, a refusal, or anything else that it throws. */
async function attempt(call, args) {
  try {
    const result = await call(...args);
    return result?.ok === false || result?.code ? 'refused' : 'answered';
  } catch (error) {
    return error instanceof RulesError ? 'refused' : `threw ${error}`;
  }
}

/** Each wrong call that was not refused. */
async function mistakesLetThrough(call, given) {
  const right = given.map((argument) => (argument instanceof Argument ? argument.value : argument));
  const found = [];
  expect(await attempt(call, right)).toBe('answered');
  for (const [index, argument] of given.entries()) {
    for (const [name, wrong] of Object.entries(WRONG)) {
      const result = await attempt(call, right.with(index, wrong));
      const mayBeRight = wrong === right[index] || argument?.alsoRight?.test(name);
      if (result !== 'refused' && !(result === 'answered' && mayBeRight))
        found.push(`${index}: ${name} ${result}`);
    }
  }
  return found;
}

test('every exported function is tried', () => {
  expect(Object.keys(exported).sort()).toEqual(Object.keys(CALLS).sort());
});

test.each(Object.keys(CALLS))('%s refuses wrong arguments', async (name) => {
  const call = exported[name];
  const construct = (fault) => void new call(fault);
  const [tried, args] = CALLS[name] ? [call, CALLS[name]] : [construct, [{ code: 'game-over', message: '' }]];
  expect(await mistakesLetThrough(tried, args)).toEqual([]);
});

/** Tries every method of an object that is made afresh for each call. */
async function expectMethodsRefuse(make, calls) {
  const made = make();
  const names = [made, Object.getPrototypeOf(made)]
    .filter((owner) => owner !== Object.prototype)
    .flatMap(Object.getOwnPropertyNames);
  expect(Object.keys(calls)).toEqual(
    expect.arrayContaining(
      names.filter(
        (name) => name !== 'constructor' && made[name]?.length > 0 && typeof made[name] === 'function',
      ),
    ),
  );
  const found = [];
  for (const [name, args] of Object.entries(calls).filter(([key]) => key in made)) {
    const mistakes = await mistakesLetThrough((...given) => make()[name](...given), args);
    found.push(...mistakes.map((mistake) => `${name} ${mistake}`));
  }
  expect(found).toEqual([]);
}

describe.each([
  ['Voodoo Prince', v],
  ['Marshmallow Test', thingsOf(marshmallowTest)],
  ['Rule Making Poker', p],
  ['poker without jokers', thingsOf(createRuleMakingPoker(standardDeck, {}, { jokers: false }))],
  ['Voodoo Prince with forfeits', thingsOf(withForfeits(voodooPrince))],
  ['poker with forfeits', thingsOf(withForfeits(ruleMakingPoker))],
])('in %s', (_, things) => {
  const { game, action } = things;
  const family = game.deck ? 'poker' : 'voodoo';
  // A game with forfeits also takes what the plain game made.
  const own = (kind) => or(things[kind], game.acceptsForfeits ? new RegExp(`${family} ${kind}`) : undefined);
  const [state, view] = [own('state'), own('view')];

  test("the game's methods refuse wrong arguments", () =>
    expectMethodsRefuse(() => game, {
      setup: [options],
      currentPlayer: [state],
      legalActions: [state],
      reduce: [state, action],
      step: [state, action],
      view: [state, seat],
      checkAction: [view, action],
      outcome: [state],
      sample: [view, random],
      load: [state],
      readAction: [action],
      score: [or(things.view, /^poker (view|state)$/)],
    }));

  test("the simulator's methods refuse wrong arguments", () => {
    const make = () => game.hooks.simulate(things.state);
    const out = game.deck ? new Uint32Array(make().maxMoves) : new Uint8Array(16);
    make().legalMoves(out);
    const [move] = out;
    // A plain array has slots too.
    const slots = or(out, /^list$/);
    return expectMethodsRefuse(make, {
      ...{ legalMoves: [slots], hand: [0, slots], trick: [slots], play: [move], action: [move] },
      ...{ playout: [random], redeal: [0, random], score: [0], total: [0], winChance: [0], tricksWon: [0] },
    });
  });

  test("the encoder's methods refuse wrong arguments", () => {
    const encoder = exported['learning.createEncoder'](game, 2);
    return expectMethodsRefuse(() => encoder, {
      observe: [view, new Float32Array(encoder.observationSize)],
      mask: [view, [], new Uint8Array(encoder.tokenCount)],
      toAction: [view, []],
      toTokens: [view, action],
    });
  });

  test.each(['ismctsBot', `${family}ExpertBot`, 'pokerHeuristicBot'].slice(0, game.deck ? 3 : 2))(
    'what %s makes refuses wrong arguments',
    async (name) => {
      const bot = exported[`bots.${name}`](game, { iterations: 1 });
      expect(await mistakesLetThrough(bot, [view, random])).toEqual([]);
    },
  );
});
