import { dataFault, quote, refuse, refuseData, refuseValue } from './errors.js';

const MAX_TYPED_LENGTH = 1000;

/**
 * Typed text in one spelling: lower case, full-width and decomposed letters folded, and without the invisible marks
 * that pasting brings along (byte-order marks, zero-width spaces, emoji selectors).
 */
export function foldText(text: unknown): string {
  if (typeof text !== 'string') refuseValue('invalid-text', '', 'string', text);
  if (text.length > MAX_TYPED_LENGTH) {
    refuseData('invalid-text', '', 'too-large', `it is longer than ${MAX_TYPED_LENGTH} characters`);
  }
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

export function refuseText(
  reason: 'unreadable' | 'ambiguous' | 'duplicate' | 'too-large',
  text: string,
  cause: string,
): never {
  refuse(dataFault('invalid-text', [{ path: '', reason, text, message: `${quote(text)} ${cause}` }]));
}
