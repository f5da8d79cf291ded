import { checkArray } from '../core/arguments.js';
import { checkOwnView } from '../core/envelope.js';
import { refuse, refuseData, refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { sameJson } from '../core/json.js';
import type { GameTypes } from '../core/types.js';
import { blameDamage } from '../core/verdict.js';
import { sizeOfLayout } from './layout.js';
import { Spellings } from './spellings.js';
import type { Coding, Encoder } from './types.js';

/** The tag, unlike `instanceof`, also knows an array that was made in another realm. */
export function checkTypedArray(
  path: string,
  array: Float32Array | Int32Array | Uint8Array,
  type: string,
): void {
  if (!ArrayBuffer.isView(array) || array[Symbol.toStringTag] !== type)
    refuseValue('invalid-argument', path, type, array);
}

function checkOut(out: Float32Array | Uint8Array, type: string, size: number): void {
  checkTypedArray('out', out, type);
  if (out.length < size) refuseData('invalid-argument', 'out', 'invalid-value', `it needs ${size} slots`);
}

/** The actions that the seat of a view may take now. */
function actionsOf<T extends GameTypes>(view: T['view']): readonly T['action'][] {
  return view.legalActions.length > 0 ? view.legalActions : (view.earlyActions ?? view.legalActions);
}

/** Builds the encoder of a game from its coding. */
export function encoderOf<T extends GameTypes>(
  game: Game<T>,
  players: number,
  coding: Coding<GameTypes>,
): Encoder<T> {
  const { layout, tokenCount } = coding;
  const observationSize = sizeOfLayout(layout);
  const spellings = new Spellings();

  function check(view: T['view']): void {
    checkOwnView(game, view);
    if (view.players !== players) refuseValue('invalid-argument', 'view.players', `${players}`, view.players);
  }

  function spell(view: T['view'], actions: readonly T['action'][]): void {
    try {
      coding.spell(view, actions, spellings);
    } catch (error) {
      throw blameDamage('view', error);
    }
  }

  /** The index of the first spelled action that starts with these tokens. */
  function firstMatch(tokens: readonly number[], path: string): number {
    const index = spellings.find(tokens);
    if (index >= 0) return index;
    refuseData('invalid-argument', path, 'invalid-value', 'no legal action starts with these tokens');
  }

  return Object.freeze<Encoder<T>>({
    observationSize,
    tokenCount,
    layout,
    observe(view, out) {
      check(view);
      checkOut(out, 'Float32Array', observationSize);
      out.fill(0, 0, observationSize);
      try {
        coding.observe(view, out);
      } catch (error) {
        throw blameDamage('view', error);
      }
    },
    mask(view, chosen, out) {
      check(view);
      checkArray('chosen', chosen);
      checkOut(out, 'Uint8Array', tokenCount);
      spell(view, actionsOf(view));
      if (chosen.length > 0) firstMatch(chosen, 'chosen');
      out.fill(0, 0, tokenCount);
      spellings.markNext(chosen, out);
    },
    toAction(view, tokens) {
      check(view);
      checkArray('tokens', tokens);
      if (tokens.length === 0) return null;
      const actions = actionsOf(view);
      spell(view, actions);
      const index = firstMatch(tokens, 'tokens');
      return spellings.endsAfter(index, tokens.length) ? actions[index] : null;
    },
    toTokens(view, action) {
      check(view);
      const fault = game.checkAction(view, action);
      if (fault) refuse(fault);
      if (action.type === 'forfeit' || action.player !== view.seat) {
        refuseData('invalid-argument', 'action', 'invalid-value', "only the viewer's own moves have tokens");
      }
      // The tokens of a custom choice depend on its place in the list. A swap is listed in only one of its orders.
      const plain = game.readAction?.(action);
      const index = actionsOf(view).findIndex((listed) => sameJson(listed, plain));
      spell(view, index < 0 ? [action] : actionsOf(view));
      return spellings.tokensOf(Math.max(index, 0));
    },
  });
}
