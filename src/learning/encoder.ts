import { checkArray, checkView } from '../core/arguments.js';
import { refuse, refuseData, refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/types.js';
import { blameDamage } from '../core/verdict.js';
import { sizeOfLayout } from './layout.js';
import { type Coding, type Encoder, MAX_TOKENS } from './types.js';

/** The tag, unlike `instanceof`, also knows an array that was made in another realm. */
function checkOut(out: Float32Array | Uint8Array, type: string, size: number): void {
  if (!ArrayBuffer.isView(out) || out[Symbol.toStringTag] !== type)
    refuseValue('invalid-argument', 'out', type, out);
  if (out.length < size) refuseData('invalid-argument', 'out', 'invalid-value', `it needs ${size} slots`);
}

function startsWith(tokens: Int32Array, length: number, start: readonly number[]): boolean {
  if (start.length > length) return false;
  for (let i = 0; i < start.length; i++) if (tokens[i] !== start[i]) return false;
  return true;
}

function refuseTokens(path: string): never {
  refuseData('invalid-argument', path, 'invalid-value', 'no legal action starts with these tokens');
}

/** Builds the encoder of a game from its coding. `checkOwnView` refuses a view of any other game. */
export function encoderOf<T extends GameTypes>(
  game: Game<T>,
  players: number,
  coding: Coding<T['view'], T['action']>,
  checkOwnView: (view: T['view']) => void,
): Encoder<T> {
  const { layout, tokenCount } = coding;
  const observationSize = sizeOfLayout(layout);
  const spelled = new Int32Array(MAX_TOKENS);

  function check(view: T['view']): void {
    checkView(view);
    checkOwnView(view);
    if (view.players !== players) refuseValue('invalid-argument', 'view.players', `${players}`, view.players);
  }

  function spell(view: T['view'], action: T['action']): number {
    try {
      return coding.spell(view, action, spelled);
    } catch (error) {
      throw blameDamage('view', error);
    }
  }

  /** The index of the first action that starts with these tokens, which then lies in `spelled`. */
  function firstMatch(view: T['view'], tokens: readonly number[], path: string): number {
    const actions = coding.actionsOf(view);
    for (let i = 0; i < actions.length; i++) {
      if (startsWith(spelled, spell(view, actions[i]), tokens)) return i;
    }
    refuseTokens(path);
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
      const first = chosen.length === 0 ? 0 : firstMatch(view, chosen, 'chosen');
      const actions = coding.actionsOf(view);
      out.fill(0, 0, tokenCount);
      for (let i = first; i < actions.length; i++) {
        const length = spell(view, actions[i]);
        if (length > chosen.length && startsWith(spelled, length, chosen)) out[spelled[chosen.length]] = 1;
      }
    },
    toAction(view, tokens) {
      check(view);
      checkArray('tokens', tokens);
      if (tokens.length === 0) return null;
      const action = coding.actionsOf(view)[firstMatch(view, tokens, 'tokens')];
      return spell(view, action) === tokens.length ? action : null;
    },
    toTokens(view, action) {
      check(view);
      const fault = game.checkAction(view, action);
      if (fault) refuse(fault);
      if (action.type === 'forfeit' || action.player !== view.seat) {
        refuseData('invalid-argument', 'action', 'invalid-value', "only the viewer's own moves have tokens");
      }
      return Array.from(spelled.subarray(0, spell(view, action)));
    },
  });
}
