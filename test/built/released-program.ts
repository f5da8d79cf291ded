// This compiles against version 1.0.0, so it must compile against every later one. Add to it, and never change it.
import {
  type BaseSimulator,
  type BaseView,
  createRecord,
  type Fault,
  type Game,
  type GameRecord,
  type GameTypes,
  ruleMakingPoker,
  voodooPrince,
} from 'tablerules';
import {
  type AsyncBot,
  type Bot,
  type IsmctsOptions,
  ismctsBot,
  mergeResults,
  playMatch,
  pokerHeuristicBot,
  runTournament,
  type TournamentOptions,
  type TournamentResult,
  voodooHeuristicBot,
} from 'tablerules/bots';
import * as poker from 'tablerules/rule-making-poker';
import { type AnyAction, type AnyEvent, describeEvent, type Language } from 'tablerules/text';
import * as voodoo from 'tablerules/voodoo-prince';

/** Compiles only if the names are all of a union, and nothing more. */
const all = <Union extends string>(names: Record<Union, 0>): Union[] => Object.keys(names) as Union[];

all<voodoo.Action['type']>({ 'choose-trump': 0, 'play-card': 0 });
all<poker.Action['type']>({ 'take-card': 0, 'take-rule': 0, 'use-rule': 0, 'give-rule': 0, pass: 0 });
all<Exclude<AnyAction, poker.Action>['type']>({ 'choose-trump': 0, 'play-card': 0 });
all<voodoo.Phase>({ 'choose-trump': 0, play: 0, over: 0 });
all<poker.Phase>({ turn: 0, 'use-now': 0, give: 0, place: 0, interrupt: 0, over: 0 });
all<poker.Outcome['decidedBy']>({ 'tie-rule': 0, score: 0, 'fewest-rules': 0, 'fewest-cards': 0, draw: 0 });
all<keyof poker.Localized>({ en: 0, ko: 0 });

export const greeting = (language: Language): string => ({ en: 'Hello', ko: '안녕' })[language];
export const doubled =
  (base: poker.CustomScore): poker.CustomScore =>
  (context) =>
    2 * base(context);
export const cells = (view: poker.View): poker.Cell[][] => view.fields.map(poker.freeCells);
export const nameOf = (rule: poker.RuleCard): poker.Localized | undefined => rule.name;
export const englishOf = (rule: poker.RuleCard): string | undefined => rule.text?.en;
export const isBlue = ({ ability, winsOnTie }: poker.RuleCard): boolean =>
  Boolean(ability?.reusable || winsOnTie);
export const trumpOf = (trick: voodoo.Trick | voodoo.TrickInput): voodoo.Color => trick.trump;
export const trumpIn = (event: AnyEvent): voodoo.Color | null =>
  event.type === 'trick-won' ? event.trump : null;
export const iterationsOf = (options: IsmctsOptions): number => options.iterations;
export const colorOf = (fault: Fault): string =>
  fault.code === 'must-follow-color' ? fault.color : fault.message;
export const signalOf = (options: TournamentOptions): AbortSignal | undefined => options.signal;
export const tell: (event: AnyEvent, language?: Language) => string = describeEvent;

const options = { players: 2, seed: 1 };
const custom = poker.createRuleMakingPoker(poker.standardDeck, {});
export const formats: 1[] = [
  voodooPrince.setup(options).format,
  ruleMakingPoker.setup(options).format,
  custom.setup(options).format,
  createRecord(voodooPrince, options, []).format,
  createRecord(custom, options, []).format,
  playMatch(voodooPrince, options, [voodooHeuristicBot, ismctsBot(voodooPrince, { iterations: 1 })]).record
    .format,
];
export const simulators: voodoo.Simulator[] = [voodooPrince.setup(options)].map(voodoo.createSimulator);
export const games: Game[] = [voodooPrince, ruleMakingPoker, custom];
export const voodooGame: Game<voodoo.Types> = voodooPrince;
export const pokerGame: poker.RuleMakingPoker = custom;
export const pokerBot: Bot<poker.Types> = pokerHeuristicBot(pokerGame);
export const pokerBots: Bot<poker.Types>[] = [pokerGame].map(pokerHeuristicBot);
export const anyRecord: GameRecord = createRecord(ruleMakingPoker, options, []);
export const stateOf = (state: ReturnType<typeof voodooPrince.setup>): voodoo.State => state;

export function recordOf<T extends GameTypes>(game: Game<T>, given: T['options']): GameRecord<T> {
  const format: 1 = createRecord(game, given, []).format;
  return { format, game: game.id, options: given, actions: [] };
}

const base = {
  seat: 0,
  players: 2,
  ply: 0,
  currentPlayer: 0,
  legalActions: [],
  outcome: null,
} satisfies BaseView;

const voodooView: voodoo.View = {
  ...base,
  options: { players: 2, firstPlayer: 0, rounds: 5, twoPlayerScoring: 'shortfall' },
  ...{ round: 1, startPlayer: 0, phase: 'play', trump: 'red', hand: [], handSizes: [], trick: [] },
  ...{ finishedTricks: [], lastTrick: null, tricksWon: [], out: [], tricksToGoOut: 7, topRank: 10 },
  ...{ scores: [], scoreSheet: [] },
};
voodooPrince.checkAction(voodooView, null);
voodooHeuristicBot(voodooView);

const table: poker.Table = {
  ...{ players: 2, openCards: [], openRules: [], cardsLeft: 0, rulesLeft: 0, knownBottom: [] },
  ...{ discardedCards: [], discardedRules: [], fields: [], rules: [] },
};
const pokerView: poker.View = {
  ...base,
  ...table,
  ...{ deck: ruleMakingPoker.deckRef, round: 1, startPlayer: 0, turn: 0 },
  ...{ phase: 'turn', pending: { phase: 'turn' } },
};
ruleMakingPoker.checkAction(pokerView, null);
export const tryOut = (ability: poker.CustomAbility): unknown => ability.choices(table, 0, 'rule');
export const offers = (functions: poker.Custom): unknown =>
  functions.abilities?.mine?.choices(table, 0, 'rule');
export const scoreWith = (functions: poker.Custom, context: poker.ScoreContext): number | undefined =>
  functions.scores?.mine?.(context);

const estimate = { mean: 0, low: 0, high: 0 };
const standing = { winShare: estimate, score: estimate, winShares: [], scores: [] };
export const result: TournamentResult = {
  ...{ id: '', ranges: [], finished: 0, failed: 0, failures: [] },
  ...{ bots: [standing], seats: [standing] },
};

export const duel = <T extends GameTypes>(game: Game<T>, given: T['options'], bot: Bot<T>): unknown =>
  playMatch(game, given, [bot, (view) => view.legalActions[0]]);
export const botsOf = <T extends GameTypes>(given: TournamentOptions<T>): readonly AsyncBot<T>[] =>
  given.bots;

export async function resume(stored: TournamentResult, given: TournamentOptions): Promise<TournamentResult> {
  let latest = await runTournament(ownGame, given);
  latest = mergeResults([latest, await runTournament(ownGame, given)]);
  return mergeResults([stored, latest]);
}

declare function unused(): never;

export const ownSimulator: BaseSimulator = {
  ...{ player: null, legalMoves: unused, play: unused, undo: unused, reset: unused, playout: unused },
  ...{ score: unused, winChance: unused, redeal: unused, action: unused },
};
export const ownGame: Game = {
  ...{ id: 'mine', setup: unused, currentPlayer: unused, legalActions: unused, reduce: unused, step: unused },
  ...{ view: unused, checkAction: unused, outcome: unused, sample: unused, load: unused },
};
export const loggedPoker: poker.RuleMakingPoker = { ...ruleMakingPoker, view: (): poker.View => pokerView };
export const ownPoker: poker.RuleMakingPoker = { ...ruleMakingPoker, score: unused };
