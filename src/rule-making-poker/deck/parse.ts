import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { dataFault, RulesError, refuse } from '../../core/errors.js';
import { lastOf } from '../../core/lists.js';
import type { Deck } from '../model/rule-card.js';
import { checkDeck, isBytes, refuseSize } from './check.js';
import { readJson } from './json-text.js';
import { MAX_TEXT_LENGTH } from './schema.js';

/** No text within its limit takes more than three bytes a character. */
const MAX_BYTES = 3 * MAX_TEXT_LENGTH;

function decode(input: ArrayBuffer | ArrayBufferView): string {
  if (input.byteLength > MAX_BYTES) refuseSize('', `it is longer than ${MAX_BYTES} bytes`);
  // A buffer that was sent to another thread is empty, and cannot be viewed.
  if (input.byteLength === 0) return '';
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Without `fatal`, U+FFFD marks the place.
    const lines: string[] = new TextDecoder(encoding)
      .decode(bytes)
      .split('\uFFFD', 1)[0]
      .split(/\r\n?|\n/);
    const line = lines.length;
    const column = (lastOf(lines)?.length ?? 0) + 1;
    const message = `it is not UTF-8 (line ${line}, column ${column}): save the file as UTF-8`;
    refuse(dataFault('invalid-deck', [{ path: '', reason: 'not-utf8', line, column, message }]));
  }
}

/**
 * Checks a deck and returns a frozen copy, in which each rule with `copies` has become that many rules. The deck may
 * be a parsed value, JSON text, or the bytes of a file in UTF-8 or in UTF-16 with its byte-order mark.
 * Throws `invalid-deck` with all of its faults at once, each with its path and the id of its rule. For text or
 * bytes each also has a `line` and a `column`.
 *
 * @example
 * ```ts
 * import { parseDeck } from 'tablerules/rule-making-poker';
 *
 * const deck = parseDeck('{ "id": "mine", "rules": [{ "id": "tie", "winsOnTie": true }] }');
 * console.log(deck.rules.length); // 1
 * ```
 */
export function parseDeck(input: unknown): Deck {
  const text = isBytes(input) ? decode(input) : input;
  if (typeof text !== 'string') return checkDeck(text);
  const { value, repeats, locate } = readJson(text);
  try {
    return checkDeck(value, repeats);
  } catch (error) {
    if (!(error instanceof RulesError && error.fault.code === 'invalid-deck')) throw error;
    refuse(dataFault('invalid-deck', error.fault.issues.map(locate)));
  }
}
