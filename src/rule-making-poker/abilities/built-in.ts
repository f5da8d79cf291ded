/** The choices and the effects of a built-in ability in a state, from its definition. */
import type { Card } from '../model/cards.js';
import { refuseChoice } from '../model/faults.js';
import type { Cell } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import { cardsLeft } from '../model/state.js';
import type { Choice, Effect } from '../model/types.js';
import type { AbilityOf, AnyDefinition, Board, Kind, PickName } from './definition.js';
import { definitionOf } from './kinds.js';
import { PICKERS, type Picker } from './picks.js';
import type { Use } from './use.js';

type Fields = Record<string, unknown>;
type Place = Cell & { readonly player: number };

function pickerOf(name: PickName): Picker<unknown> {
  return PICKERS[name];
}

/** The choice with these picks. The casts are safe, since `Definition` ties each kind's picks to its type. */
export function choiceOf(kind: Kind, picks: readonly PickName[], first?: unknown, second?: unknown): Choice {
  // Engines leave room for more keys in an empty object, but not in one that is written with its keys.
  const choice: Fields = {};
  choice.kind = kind;
  for (let index = 0; index < picks.length; index++) {
    const item = index === 0 ? first : second;
    if (picks[index] !== 'cell') choice[picks[index]] = item;
    else {
      choice.row = (item as Cell).row;
      choice.col = (item as Cell).col;
    }
  }
  return choice as Choice;
}

function readPicks(picks: readonly PickName[], fields: Readonly<Fields>): unknown[] {
  return picks.map((name) => pickerOf(name).read(fields, name));
}

/** A well-formed copy of an untrusted choice, without its unknown keys. Throws `malformed-action`. */
export function readBuiltInChoice(kind: Kind, fields: Readonly<Fields>): Choice {
  const { picks } = definitionOf(kind);
  return choiceOf(kind, picks, ...readPicks(picks, fields));
}

function lacksDeck({ state }: Use, { needs }: AnyDefinition): boolean {
  return needs !== undefined && (needs === 'cards' ? cardsLeft(state) : state.ruleDeck.length) === 0;
}

/** Every legal choice, in a stable order. */
export function builtInChoices(use: Use, kind: Kind): Choice[] {
  const definition = definitionOf(kind);
  const { picks } = definition;
  if (lacksDeck(use, definition)) return [];
  if (picks.length === 0) return [choiceOf(kind, picks)];
  const firsts = pickerOf(picks[0]).list(use);
  if (picks.length === 1) return firsts.map((first) => choiceOf(kind, picks, first));
  const choices: Choice[] = [];
  for (const first of firsts) {
    for (const second of pickerOf(picks[1]).list(use, first))
      choices.push(choiceOf(kind, picks, first, second));
  }
  return choices;
}

/** How many legal choices there are, without making them. It stops counting at `enough`. */
export function countChoices(use: Use, kind: Kind, enough: number): number {
  const definition = definitionOf(kind);
  const { picks } = definition;
  if (lacksDeck(use, definition)) return 0;
  if (picks.length === 0) return 1;
  let count = 0;
  for (const first of pickerOf(picks[0]).list(use)) {
    count += picks.length === 1 ? 1 : pickerOf(picks[1]).list(use, first).length;
    if (count >= enough) break;
  }
  return count;
}

/** A board that changes nothing, and writes down what it is asked to do. */
function recordingBoard({ state, seat }: Use, effects: Effect[]): Board<RuleId, Card, Place> {
  return {
    user: seat,
    holderOf: (rule) => state.rules.findIndex((rules) => rules.includes(rule)),
    placeOf(card) {
      const player = state.fields.findIndex((field) => field.some((placed) => placed.card === card));
      const [{ row, col }] = state.fields[player].filter((placed) => placed.card === card);
      return { player, row, col };
    },
    moveRule: (rule, to) => effects.push({ type: 'move-rule', rule, to }),
    moveCard: (card, to) => effects.push({ type: 'move-card', card, to }),
    drawRule: () => effects.push({ type: 'draw-rule', to: seat }),
    revealCards: (count) => effects.push({ type: 'reveal-cards', count, thenPlace: true }),
    skipTurn: (skipped) => effects.push({ type: 'skip-turn', seat: skipped }),
    reverse: () => effects.push({ type: 'reverse' }),
    endGame: () => effects.push({ type: 'end-game' }),
  };
}

/** Refuses an illegal choice, and says what a legal one does. The choice is of the ability's kind. */
export function builtInEffects(use: Use, ability: AbilityOf<Kind>, choice: Choice): Effect[] {
  const definition = definitionOf(ability.kind);
  if (lacksDeck(use, definition)) refuseChoice('empty-deck', use.rule);
  const items = readPicks(definition.picks, choice);
  const picked: Fields = {};
  definition.picks.forEach((name, index) => {
    pickerOf(name).check(use, items[index], items[0]);
    picked[name] =
      'row' in choice && name === 'cell'
        ? { player: use.seat, row: choice.row, col: choice.col }
        : items[index];
  });
  const effects: Effect[] = [];
  definition.act(recordingBoard(use, effects), picked, ability);
  return effects;
}
