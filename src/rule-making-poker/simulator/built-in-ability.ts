/** Plays a built-in ability in a position, from its definition. A choice is one item, or a pair of them. */
import { choiceOf } from '../abilities/built-in.js';
import type { AbilityOf, AnyDefinition, Kind, PickName } from '../abilities/definition.js';
import { definitionOf } from '../abilities/kinds.js';
import { MAX_RULES } from '../deck/schema.js';
import type { Choice } from '../model/types.js';
import { PositionBoard } from './board.js';
import { addMove, firstOf, type MoveList, pairOf, secondOf, USE_RULE } from './moves.js';
import { FAST_PICKERS, type FastPicker } from './picks.js';
import { add, clear, indexOf, itemAt, type Pile, sizeOf } from './pile.js';
import type { PlayedAbility, Position } from './position.js';

/** Stands in for a pick that an ability does not ask for. Its only item is 0. */
const NOTHING: FastPicker = { list: (_, into) => add(into, 0), name: () => undefined };

const FIRSTS: Pile = /* @__PURE__ */ new Uint16Array(MAX_RULES + 1);
const SECONDS: Pile = /* @__PURE__ */ new Uint16Array(MAX_RULES + 1);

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

  private firsts(at: Position, rule: number): Pile {
    const { needs } = this.definition;
    clear(FIRSTS);
    const lacksDeck = needs !== undefined && (needs === 'cards' ? at.cardsLeft : at.rulesLeft) === 0;
    if (!lacksDeck) this.first.list(at, FIRSTS, rule, 0);
    return FIRSTS;
  }

  private seconds(at: Position, rule: number, first: number): Pile {
    clear(SECONDS);
    this.second.list(at, SECONDS, rule, first);
    return SECONDS;
  }

  list(at: Position, rule: number, into: MoveList): void {
    const firsts = this.firsts(at, rule);
    for (let one = 0; one < sizeOf(firsts); one++) {
      const first = itemAt(firsts, one);
      const seconds = this.seconds(at, rule, first);
      for (let other = 0; other < sizeOf(seconds); other++) {
        addMove(into, USE_RULE + rule, pairOf(first, itemAt(seconds, other)));
      }
    }
  }

  canUse(at: Position, rule: number): boolean {
    const firsts = this.firsts(at, rule);
    for (let one = 0; one < sizeOf(firsts); one++) {
      if (sizeOf(this.seconds(at, rule, itemAt(firsts, one))) > 0) return true;
    }
    return false;
  }

  allows(at: Position, rule: number, choice: number): boolean {
    const first = firstOf(choice);
    return (
      indexOf(this.firsts(at, rule), first) >= 0 &&
      indexOf(this.seconds(at, rule, first), secondOf(choice)) >= 0
    );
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
