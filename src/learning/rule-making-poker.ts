import { refuseData } from '../core/errors.js';
import type { Seat } from '../core/types.js';
import { CARDS, type Card, FACES, RANKS, rankOf, SUITS, suitOf } from '../rule-making-poker/model/cards.js';
import { SIDE } from '../rule-making-poker/model/field/cell-set.js';
import type { Cell, Placement } from '../rule-making-poker/model/field/placement.js';
import type { Deck, RuleId } from '../rule-making-poker/model/rule-card.js';
import { MAX_PLAYERS } from '../rule-making-poker/model/schemas.js';
import type { Action, Choice, Phase, View } from '../rule-making-poker/model/types.js';
import { commonShapes, fromViewer, known, layOut, markSeats, observeCommon, writeBySeat } from './layout.js';
import type { Coding } from './types.js';

const PHASES: readonly Phase[] = ['turn', 'use-now', 'give', 'place', 'interrupt', 'over'];

/** A cell of an observation has a number for each rank, each suit and each joker. */
const CELL_SIZE = 19;

/** A card can go one cell beyond the field on every side, so the tokens cover a larger square. */
const TOKEN_SIDE = 6;

type Numbering<Name> = (name: Name) => number;

function numbering<Name>(names: readonly Name[]): Numbering<Name> {
  const numbers = new Map(names.map((name, index) => [name, index]));
  return (name) => known(numbers.get(name));
}

/** How cards, rules and cells are numbered, alike in observations and in tokens. */
interface Numbers {
  readonly rules: number;
  readonly card: Numbering<Card>;
  readonly rule: Numbering<RuleId>;
  /** The row or the column that a field is counted from. */
  origin(field: readonly Cell[], axis: keyof Cell): number;
}

function firstLine(field: readonly Cell[], axis: keyof Cell): number {
  let first = field.length > 0 ? field[0][axis] : 0;
  for (let i = 1; i < field.length; i++) first = Math.min(first, field[i][axis]);
  return first;
}

function mark<Name>(
  names: readonly Name[],
  number: Numbering<Name>,
  out: Float32Array,
  offset: number,
): void {
  for (let i = 0; i < names.length; i++) out[offset + number(names[i])] = 1;
}

/** Writes the place of each card in a list, from 1. */
function markOrder(cards: readonly Card[], number: Numbering<Card>, out: Float32Array, offset: number): void {
  for (let i = 0; i < cards.length; i++) out[offset + number(cards[i])] = i + 1;
}

function observeField(
  numbers: Numbers,
  field: readonly Placement[],
  out: Float32Array,
  offset: number,
): void {
  const top = numbers.origin(field, 'row');
  const left = numbers.origin(field, 'col');
  for (let i = 0; i < field.length; i++) {
    const cell = offset + ((field[i].row - top) * SIDE + field[i].col - left) * CELL_SIZE;
    const card = numbers.card(field[i].card);
    if (card < FACES.length) {
      out[cell + rankOf(card)] = 1;
      out[cell + RANKS.length + suitOf(card)] = 1;
    } else {
      out[cell + RANKS.length + SUITS.length + card - FACES.length] = 1;
    }
  }
}

function observations(numbers: Numbers, players: number): Pick<Coding<View, Action>, 'layout' | 'observe'> {
  const { card, rule, rules } = numbers;
  const { layout, at } = layOut({
    ...commonShapes(players),
    phase: [PHASES.length],
    round: [1],
    startPlayer: [players],
    turn: [players],
    skipped: [players],
    endsAfterTurn: [1],
    pendingRules: [rules],
    thenPlace: [1],
    cardsLeft: [1],
    openCards: [CARDS.length],
    openOrder: [CARDS.length],
    knownBottom: [CARDS.length],
    discardedCards: [CARDS.length],
    fields: [players, SIDE, SIDE, CELL_SIZE],
    rulesLeft: [1],
    openRules: [rules],
    discardedRules: [rules],
    rules: [players, rules],
    scores: [players],
  });

  function observePending({ pending }: View, out: Float32Array): void {
    if (pending.phase === 'use-now') out[at.pendingRules + rule(pending.rule)] = 1;
    if (pending.phase !== 'give') return;
    for (let i = 0; i < pending.gifts.length; i++) out[at.pendingRules + rule(pending.gifts[i].rule)] = i + 1;
    out[at.thenPlace] = Number(pending.thenPlace);
  }

  function observe(view: View, out: Float32Array): void {
    observeCommon(view, out, at);
    out[at.phase + known(PHASES.indexOf(view.phase))] = 1;
    out[at.round] = view.round;
    out[at.startPlayer + fromViewer(view, view.startPlayer)] = 1;
    out[at.turn + fromViewer(view, view.turn)] = 1;
    if (view.skipped) markSeats(view, view.skipped, out, at.skipped);
    if (view.endsAfterTurn) out[at.endsAfterTurn] = 1;
    observePending(view, out);
    out[at.cardsLeft] = view.cardsLeft;
    mark(view.openCards, card, out, at.openCards);
    markOrder(view.openCards, card, out, at.openOrder);
    markOrder(view.knownBottom, card, out, at.knownBottom);
    mark(view.discardedCards, card, out, at.discardedCards);
    out[at.rulesLeft] = view.rulesLeft;
    mark(view.openRules, rule, out, at.openRules);
    mark(view.discardedRules, rule, out, at.discardedRules);
    for (let seat = 0; seat < players; seat++) {
      const place = fromViewer(view, seat);
      observeField(numbers, view.fields[seat], out, at.fields + place * SIDE * SIDE * CELL_SIZE);
      mark(view.rules[seat], rule, out, at.rules + place * rules);
    }
    if (view.outcome) writeBySeat(view, view.outcome.scores, out, at.scores);
  }

  return { layout, observe };
}

/** The tokens are the cards, then the rules, the cells, the opponents and the pass. */
function tokens(numbers: Numbers): Pick<Coding<View, Action>, 'tokenCount' | 'spell'> {
  const { card } = numbers;
  const firstCell = CARDS.length + numbers.rules;
  const firstOpponent = firstCell + TOKEN_SIDE * TOKEN_SIDE;
  const pass = firstOpponent + MAX_PLAYERS - 1;
  const rule = (id: RuleId): number => CARDS.length + numbers.rule(id);
  const opponent = (view: View, seat: Seat): number => firstOpponent + fromViewer(view, seat) - 1;

  function cell(field: readonly Cell[], { row, col }: Cell): number {
    const down = row - numbers.origin(field, 'row') + 1;
    const across = col - numbers.origin(field, 'col') + 1;
    return firstCell + down * TOKEN_SIDE + across;
  }

  /** Writes the tokens that follow the rule's own, and returns how many the action has in all. */
  function spellChoice(view: View, field: readonly Cell[], choice: Choice, out: Int32Array): number {
    switch (choice.kind) {
      case 'steal-rule':
        out[1] = rule(choice.theirRule);
        return 2;
      case 'discard-rule':
        out[1] = rule(choice.ownRule);
        return 2;
      case 'trade-rule':
        out[1] = rule(choice.ownRule);
        out[2] = rule(choice.theirRule);
        return 3;
      case 'move-card':
        out[1] = card(choice.ownCard);
        out[2] = cell(field, choice);
        return 3;
      case 'swap-cards':
        // Either order is the same swap. The lower card comes first, since an observation hides which was taken first.
        out[1] = Math.min(card(choice.ownCard), card(choice.otherCard));
        out[2] = Math.max(card(choice.ownCard), card(choice.otherCard));
        return 3;
      case 'replace-card':
        out[1] = card(choice.ownCard);
        out[2] = card(choice.openCard);
        return 3;
      case 'skip-turn':
        out[1] = opponent(view, choice.seat);
        return 2;
      case 'seize-turn':
      case 'draw-rule':
      case 'reveal-cards':
      case 'end-game':
      case 'custom':
        return 1;
    }
  }

  function spell(view: View, action: Action, out: Int32Array): number {
    switch (action.type) {
      case 'take-card':
        out[0] = card(action.card);
        out[1] = cell(view.fields[action.player], action);
        return 2;
      case 'take-rule':
        out[0] = rule(action.rule);
        return 1;
      case 'use-rule':
        out[0] = rule(action.rule);
        return spellChoice(view, view.fields[action.player], action.choice, out);
      case 'give-rule':
        out[0] = rule(action.rule);
        out[1] = opponent(view, action.to);
        return 2;
      case 'pass':
        out[0] = pass;
        return 1;
    }
  }

  return { tokenCount: pass + 1, spell };
}

/** An action has one token for each card, rule, cell or seat that it names. */
export function pokerCoding(deck: Deck, hasFixedFrame: boolean, players: number): Coding<View, Action> {
  const custom = deck.rules.find((rule) => rule.ability?.kind === 'custom');
  if (custom) {
    const message = `the rule "${custom.id}" has a custom ability, whose choices have no tokens`;
    refuseData('invalid-argument', 'game', 'invalid-value', message);
  }
  const numbers: Numbers = {
    rules: deck.rules.length,
    card: numbering(CARDS),
    rule: numbering(deck.rules.map((rule) => rule.id)),
    origin: hasFixedFrame ? () => 0 : firstLine,
  };
  return {
    ...observations(numbers, players),
    ...tokens(numbers),
    actionsOf: (view) =>
      view.legalActions.length > 0 ? view.legalActions : (view.earlyActions ?? view.legalActions),
  };
}
