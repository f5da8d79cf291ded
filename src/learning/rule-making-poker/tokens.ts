import type { Seat } from '../../core/types.js';
import type { Action, Cell, RuleId, Table } from '../../rule-making-poker/internal.js';
import { CARDS, MAX_PLAYERS } from '../../rule-making-poker/internal.js';
import { fromViewer } from '../layout.js';
import type { Spellings } from '../spellings.js';
import type { Numbers } from './numbers.js';

/** A card can go one cell beyond the field on every side, so the tokens cover a larger square. */
const SIDE = 6;

/** A custom ability offers at most 10,000 choices, so two digits to this base can number them. */
const DIGITS = 100;

interface Tokens {
  readonly tokenCount: number;
  /** Views and states both have the fields. */
  spell(table: Pick<Table, 'fields'>, actions: readonly Action[], out: Spellings): void;
}

/**
 * An action has one token for each card, rule, cell or seat that it names. The tokens are the cards, then the rules, the
 * cells, the opponents, the pass, and the digits if the deck has a custom ability.
 */
export function pokerTokens(numbers: Numbers, players: number, hasCustomAbility: boolean): Tokens {
  const { card } = numbers;
  const firstCell = CARDS.length + numbers.rules;
  const firstOpponent = firstCell + SIDE * SIDE;
  const pass = firstOpponent + MAX_PLAYERS - 1;
  const firstDigit = pass + 1;
  const rule = (id: RuleId): number => CARDS.length + numbers.rule(id);
  const opponent = (viewer: Seat, seat: Seat): number =>
    firstOpponent + fromViewer({ seat: viewer, players }, seat) - 1;

  /** `origin` is the token that row 0, column 0 would have. */
  const cell = (origin: number, { row, col }: Cell): number => origin + row * SIDE + col;

  /** `place` counts the choices of this rule that were listed before this one. */
  function spellUse(
    { player, rule: id, choice }: Extract<Action, { type: 'use-rule' }>,
    origin: number,
    place: number,
    out: Spellings,
  ): void {
    const used = rule(id);
    switch (choice.kind) {
      case 'steal-rule':
        out.add(used, rule(choice.theirRule));
        break;
      case 'discard-rule':
        out.add(used, rule(choice.ownRule));
        break;
      case 'take-discard':
        out.add(used, rule(choice.discardedRule));
        break;
      case 'trade-rule':
        out.add(used, rule(choice.ownRule), rule(choice.theirRule));
        break;
      case 'move-card':
        out.add(used, card(choice.ownCard), cell(origin, choice));
        break;
      case 'swap-cards': {
        // Either order is the same swap. The lower card comes first, since an observation hides which was taken first.
        const one = card(choice.ownCard);
        const other = card(choice.otherCard);
        out.add(used, Math.min(one, other), Math.max(one, other));
        break;
      }
      case 'replace-card':
        out.add(used, card(choice.ownCard), card(choice.openCard));
        break;
      case 'trade-card':
        out.add(used, card(choice.ownCard), card(choice.theirCard));
        break;
      case 'skip-turn':
        out.add(used, opponent(player, choice.seat));
        break;
      case 'custom':
        out.add(used, firstDigit + Math.floor(place / DIGITS), firstDigit + (place % DIGITS));
        break;
      case 'seize-turn':
      case 'draw-rule':
      case 'reveal-cards':
      case 'end-game':
      case 'reverse':
        out.add(used);
        break;
      default:
        throw unknown(choice);
    }
  }

  function spell({ fields }: Pick<Table, 'fields'>, actions: readonly Action[], out: Spellings): void {
    out.clear();
    if (actions.length === 0) return;
    const field = fields[actions[0].player];
    const origin = firstCell + (1 - numbers.top(field)) * SIDE + 1 - numbers.left(field);
    let lastUsed: RuleId | null = null;
    let place = 0;
    for (let i = 0; i < actions.length; i++) {
      const action = actions[i];
      switch (action.type) {
        case 'take-card':
          out.add(card(action.card), cell(origin, action));
          break;
        case 'take-rule':
          out.add(rule(action.rule));
          break;
        case 'use-rule':
          // The choices of one rule are listed together.
          place = action.rule === lastUsed ? place + 1 : 0;
          lastUsed = action.rule;
          spellUse(action, origin, place, out);
          break;
        case 'give-rule':
          out.add(rule(action.rule), opponent(action.player, action.to));
          break;
        case 'pass':
          out.add(pass);
          break;
        default:
          throw unknown(action);
      }
    }
  }

  return { tokenCount: firstDigit + (hasCustomAbility ? DIGITS : 0), spell };
}

/** Only a damaged view gets here. The type makes the compiler ask for the tokens of each new kind of action. */
function unknown(_action: never): Error {
  return new Error('it has an action that this game does not have');
}
