/** Plays a built-in ability in a position, from its definition. A choice is one item, or a pair of them. */
import { choiceOf } from '../abilities/built-in.js';
import type { AbilityOf, AnyDefinition, Kind, PickName } from '../abilities/definition.js';
import { definitionOf } from '../abilities/kinds.js';
import type { Choice } from '../model/types.js';
import { PositionBoard } from './board.js';
import {
  addItem,
  createMoveList,
  firstOf,
  hasMove,
  type MoveList,
  moveOf,
  pairOf,
  secondOf,
  USE_RULE,
} from './moves.js';
import { FAST_PICKERS, type FastPicker } from './picks.js';
import type { PlayedAbility, Position } from './position.js';

/** Stands in for a pick that an ability does not ask for. Its only item is 0. */
const NOTHING: FastPicker = { list: (_, into) => addItem(into, 0), name: () => undefined };

const FIRSTS: MoveList = /* @__PURE__ */ createMoveList();
const SECONDS: MoveList = /* @__PURE__ */ createMoveList();

export class BuiltInAbility implements PlayedAbility {
  private readonly ability: AbilityOf<Kind>;
  private readonly definition: AnyDefinition;
  /** The two halves of a choice. A single pick is the second. */
  private readonly first: FastPicker;
  private readonly second: FastPicker;

  constructor(ability: AbilityOf<Kind>) {
    this.ability = ability;
    this.definition = definitionOf(ability.kind);
    const pickers = [NOTHING, NOTHING, ...this.definition.picks.map((name) => FAST_PICKERS[name])];
    [this.first, this.second] = pickers.slice(-2);
  }

  private firsts(at: Position, rule: number): MoveList {
    const { needs } = this.definition;
    FIRSTS.size = 0;
    if (needs !== undefined && (needs === 'cards' ? at.cardsLeft : at.rulesLeft) === 0) return FIRSTS;
    if (this.first === NOTHING) addItem(FIRSTS, 0);
    else this.first.list(at, FIRSTS, rule, 0);
    return FIRSTS;
  }

  private seconds(at: Position, rule: number, first: number): MoveList {
    SECONDS.size = 0;
    this.second.list(at, SECONDS, rule, first);
    return SECONDS;
  }

  list(at: Position, rule: number, into: MoveList): void {
    const { moves: firsts, size } = this.firsts(at, rule);
    for (let index = 0; index < size; index++) {
      into.prefix = moveOf(USE_RULE + rule, pairOf(firsts[index], 0));
      this.second.list(at, into, rule, firsts[index]);
    }
  }

  canUse(at: Position, rule: number): boolean {
    const { moves: firsts, size } = this.firsts(at, rule);
    for (let index = 0; index < size; index++)
      if (this.seconds(at, rule, firsts[index]).size > 0) return true;
    return false;
  }

  allows(at: Position, rule: number, choice: number): boolean {
    const first = firstOf(choice);
    return hasMove(this.firsts(at, rule), first) && hasMove(this.seconds(at, rule, first), secondOf(choice));
  }

  apply(at: Position, choice: number): void {
    const { picks } = this.definition;
    const picked: { [Name in PickName]?: number } = {};
    if (picks.length === 2) picked[picks[0]] = firstOf(choice);
    if (picks.length > 0) picked[picks[picks.length - 1]] = secondOf(choice);
    this.definition.act(new PositionBoard(at), picked, this.ability);
  }

  choiceOf(at: Position, choice: number): Choice {
    const { picks } = this.definition;
    const items = [this.first.name(at, firstOf(choice)), this.second.name(at, secondOf(choice))];
    return choiceOf(this.ability.kind, picks, ...items.slice(2 - picks.length));
  }
}
