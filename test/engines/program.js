/**
 * One program for every engine. It uses each part of the library, and reports all that it saw as JSON.
 * It is plain JavaScript with no globals of any host, so that a page can import it as it is.
 */
import {
  createRandom,
  createRecord,
  formatRecord,
  openGame,
  predict,
  RulesError,
  randomSeed,
  replay,
  takeBack,
  timeline,
  withForfeits,
} from 'tablerules';
import * as bots from 'tablerules/bots';
import { createEncoder, createEnvironment } from 'tablerules/learning';
import * as poker from 'tablerules/rule-making-poker';
import * as text from 'tablerules/text';
import * as voodoo from 'tablerules/voodoo-prince';

const { voodooPrince, marshmallowTest } = voodoo;
const { ruleMakingPoker, standardDeck } = poker;
const housePoker = poker.createRuleMakingPoker(standardDeck, undefined, {
  jokers: false,
  frame: 'fixed',
  ending: 'finish-round',
  seizing: 'any-time',
});

const SEED = 'engines 씨앗 🂡';
const NAMES = ['Ana', '민준', 'Chloé', '서아'];
const copy = (value) => JSON.parse(JSON.stringify(value));
const inBothLanguages = (describe, value) =>
  ['en', 'ko-KR'].map((language) => describe(value, language, { names: NAMES }));

/** What a call gives, or the fault that it throws. */
function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { fault: error.fault, said: inBothLanguages(text.describeError, error) };
  }
}

/** A random game, told in both languages, with its save, its record and its timeline. */
function playGame(game, players, forfeitAt) {
  const options = { players, seed: SEED };
  const random = createRandom(SEED);
  const actions = [];
  const told = [];
  let state = game.setup(options);
  while (game.currentPlayer(state) !== null) {
    const legal = game.legalActions(state);
    const action =
      actions.length === forfeitAt ? { type: 'forfeit', player: 1 } : legal[random.int(legal.length)];
    const result = game.step(state, action);
    told.push(inBothLanguages(text.describeAction, action));
    for (const event of result.events) told.push(inBothLanguages(text.describeEvent, event));
    actions.push(action);
    state = result.state;
  }
  const record = copy(createRecord(game, options, actions));
  const start = game.view(game.setup(options), 0);
  return {
    told,
    outcome: game.outcome(state),
    saved: game.load(copy(state)),
    fromText: openGame(formatRecord(game, record), { decks: game.deck && [game.deck] }).record,
    takenBack: takeBack(game, record, 0)?.revealed,
    replayed: replay(game, record).length,
    timeline: timeline(game, record, 1)[20],
    predicted: predict(game, start, actions[0]),
    tooLate: attempt(() => game.reduce(state, actions[0])),
  };
}

/** The view of the first seat with a choice, some way into a game. */
function midgame(game) {
  const random = createRandom(SEED);
  let state = game.setup({ players: 3, seed: SEED });
  for (let ply = 0; ply < 14 || game.legalActions(state).length < 2; ply++) {
    const legal = game.legalActions(state);
    state = game.reduce(state, legal[random.int(legal.length)]);
  }
  return game.view(state, game.currentPlayer(state));
}

function readNotation() {
  const fields = [
    'ＡｓＫｓ / . 컬러 조커',
    '[["🂡", null], ["0C", "two of hearts"]]',
    '| A♥️ | |\n|-|-|\n| 2c | 3c |',
  ];
  return [
    ['파란색 12'.normalize('NFD'), '\ufeff["Red twelve"]', '🟣3', 'blue 16'].map((typed) =>
      attempt(() => voodoo.parseCard(typed)),
    ),
    ['◇10', '🃞', '🃏'].map((typed) => attempt(() => poker.formatCard(poker.parseCard(typed)))),
    [...fields, 'Ah \u3164 Ad\n2c 3c 4c'].map((typed) =>
      attempt(() => poker.formatField(poker.parseField(typed))),
    ),
    attempt(() => createRandom('\ud800')).fault.code,
  ];
}

function readDecks() {
  const json = JSON.stringify({ ...standardDeck, id: '우리 덱 🂡' });
  const utf8 = encodeURIComponent(json)
    .match(/%..|./g)
    .map((byte) => (byte.length > 1 ? Number.parseInt(byte.slice(1), 16) : byte.charCodeAt(0)));
  const utf16 = Uint16Array.from(`\ufeff${json}`.split(''), (unit) => unit.charCodeAt(0));
  const files = [json, Uint8Array.from(utf8), new Uint8Array(utf16.buffer)];
  const broken = [
    '{\n  "id": "x",\n}',
    '{ "id": "x", "id": "y", "rules": [] }',
    '{ "id": 1, "rules": [{}] }',
  ];
  return {
    read: files.map(
      (file) => poker.createRuleMakingPoker(poker.parseDeck(file)).setup({ players: 2, seed: 1 }).deck,
    ),
    refused: broken.map((file) => attempt(() => poker.parseDeck(file))),
    rules: standardDeck.rules.map((rule) => inBothLanguages(text.describeRule, rule)),
    scores: poker.scoreTable([{ field: poker.parseField('BJ 2c 3c / RJ 2h Kh'), rules: standardDeck.rules }]),
  };
}

function encode(game) {
  const view = midgame(game);
  const encoder = createEncoder(game, 3);
  const observation = new Float32Array(encoder.observationSize);
  const mask = new Uint8Array(encoder.tokenCount);
  encoder.observe(view, observation);
  encoder.mask(view, [], mask);
  const tokens = encoder.toTokens(view, view.legalActions[0]);
  const environment = createEnvironment(game, { players: 3, size: 2, seed: SEED });
  return [
    environment.observations.join(),
    observation.join(),
    mask.join(''),
    tokens,
    encoder.toAction(view, tokens),
  ];
}

function search(game) {
  const view = midgame(game);
  const analysis = bots.analyze(game, view, createRandom(SEED), { iterations: 40 });
  return {
    sampled: game.sample(view, createRandom(SEED)),
    // Values come from `Math.exp`, whose last digit may differ between engines.
    analysis: analysis.map((entry) => ({
      ...entry,
      value: Math.round(entry.value * 1e6),
      margin: Math.round(entry.margin * 1e4),
    })),
  };
}

function askExpert(game, makeExpert) {
  return makeExpert(game)(midgame(game), createRandom(SEED));
}

function followTables() {
  const seen = [{ trump: 'red', cards: ['blue-3', 'blue-9', 'red-1'] }];
  const rules = standardDeck.rules.slice(0, 2);
  const log = { players: 2, seat: 0, cards: ['As', 'Td'], rules: rules.map(({ id }) => id), actions: [] };
  return [
    voodoo.follow(voodooPrince, { players: 3, seat: null, seen }),
    voodoo.scoreRound(voodooPrince, { players: 3, tricks: [{ winner: 1, split: true }] }),
    poker.follow(ruleMakingPoker, log),
    poker.judgeTable(
      ['As Ah', '2c / 3c'].map((field, seat) => ({ field: poker.parseField(field), rules: [rules[seat]] })),
    ),
  ];
}

function playOwnDeck(deckText) {
  const deck = poker.parseDeck(deckText);
  const rules = deck.rules.map((rule) => inBothLanguages(text.describeRule, rule));
  return [rules, playGame(poker.createRuleMakingPoker(deck), 3)];
}

function tournament(game, bot) {
  const slowBot = async (view, random) => bots.randomBot(view, random);
  const failingBot = (view, random) => (view.ply > 30 ? null : bots.randomBot(view, random));
  return bots.runTournament(game, {
    bots: [bot, slowBot, failingBot],
    games: 3,
    seed: SEED,
    // React Native's signal has no more than this.
    signal: { aborted: false, addEventListener() {}, removeEventListener() {} },
  });
}

export const PARTS = {
  'Voodoo Prince': () => playGame(voodooPrince, 4),
  'Rule Making Poker': () => playGame(ruleMakingPoker, 3),
  'house rules': () => [playGame(marshmallowTest, 3), playGame(housePoker, 4)],
  forfeits: () => [playGame(withForfeits(voodooPrince), 3, 9), playGame(withForfeits(ruleMakingPoker), 3, 9)],
  notation: readNotation,
  decks: readDecks,
  'a deck of our own': playOwnDeck,
  'real tables': followTables,
  experts: () => [
    askExpert(ruleMakingPoker, bots.pokerExpertBot),
    askExpert(voodooPrince, bots.voodooExpertBot),
    voodoo.solveRound(
      voodoo.createVoodooPrince({ byPlayers: { 3: { handSize: 4 } } }).setup({ players: 3, seed: SEED }),
    ),
  ],
  encoders: () => [voodooPrince, ruleMakingPoker].map(encode),
  search: () => [voodooPrince, ruleMakingPoker].map(search),
  tournaments: async () => [
    await tournament(voodooPrince, bots.voodooHeuristicBot),
    await tournament(ruleMakingPoker, bots.pokerHeuristicBot(ruleMakingPoker)),
  ],
};

/** The host reads a deck file for it. A part that throws gives `crashed`, so that the others still run. */
export async function report(deckText) {
  const parts = {};
  for (const name of Object.keys(PARTS)) {
    try {
      parts[name] = await PARTS[name](deckText);
    } catch (error) {
      parts[name] = { crashed: `${error}\n${error.stack}` };
    }
  }
  return JSON.stringify({ parts, secretSeed: attempt(randomSeed) });
}
