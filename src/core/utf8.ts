/** UTF-8 by hand, since QuickJS, JavaScriptCore, older Hermes and jsdom have no `TextEncoder`. */

/** A UTF-16 unit takes three bytes at most. */
const MOST_BYTES = 3;

/** What `TextEncoder` writes for a lone surrogate. */
const REPLACEMENT = 0xfffd;

/** Short text is written here and then copied, which is faster than measuring it first. */
const scratch: Uint8Array = /* @__PURE__ */ new Uint8Array(1024);

export function utf8(text: string): Uint8Array {
  const room = MOST_BYTES * text.length;
  const bytes = room <= scratch.length ? scratch : new Uint8Array(room);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x80) {
      bytes[length++] = unit;
      continue;
    }
    let point = text.codePointAt(index) ?? unit;
    if (point > 0xffff) index++;
    else if (point >= 0xd800 && point <= 0xdfff) point = REPLACEMENT;
    length = writeSequence(bytes, length, point);
  }
  return bytes.slice(0, length);
}

/** Writes a code point that is not ASCII, and returns where its bytes end. */
function writeSequence(bytes: Uint8Array, start: number, point: number): number {
  const size = point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
  // The first byte starts with as many ones as there are bytes. Each of the others holds six bits.
  bytes[start] = (0xff00 >> size) | (point >> (6 * (size - 1)));
  for (let byte = 1; byte < size; byte++)
    bytes[start + byte] = 0x80 | ((point >> (6 * (size - 1 - byte))) & 0x3f);
  return start + size;
}
