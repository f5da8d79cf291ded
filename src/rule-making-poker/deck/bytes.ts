/** Turns the bytes of a deck file into text. Hermes and QuickJS have no `TextDecoder`. */
import { refuseData } from '../../core/errors.js';

/** The bytes of a buffer or of any view of one, also from another realm; or `null` for any other value. */
export function bytesOf(input: unknown): Uint8Array | null {
  const isBuffer = Object.prototype.toString.call(input) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(input)) return null;
  const source = input as ArrayBuffer | ArrayBufferView;
  // A buffer that was sent to another thread is empty, and cannot be viewed.
  if (source.byteLength === 0) return new Uint8Array(0);
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

/** A call takes only so many arguments. */
const CHUNK = 4096;

function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  const chunks: string[] = [];
  for (let start = 0; start < units.length; start += CHUNK) {
    chunks.push(Reflect.apply(String.fromCharCode, null, units.subarray(start, start + CHUNK)));
  }
  return chunks.join('');
}

function refuseBytes(encoding: string, before: string): never {
  const line = before.split(/\r\n?|\n/).length;
  refuseData('invalid-deck', '', 'not-json', `line ${line} is not valid ${encoding}: save the file as UTF-8`);
}

/** A byte beyond ASCII, and the bytes that continue its character. */
const WIDE_CHARACTER = /[\x80-\xff][\x80-\xbf]{0,3}/g;

/** `decodeURIComponent` is the strict UTF-8 decoder that every engine has. */
function decodeUtf8(bytes: Uint8Array): string {
  const raw = fromCodeUnits(bytes);
  const known = new Map<string, string>();
  return raw.replace(WIDE_CHARACTER, (sequence: string, offset: number) => {
    try {
      const character =
        known.get(sequence) ??
        decodeURIComponent(Array.from(sequence, (byte) => `%${byte.charCodeAt(0).toString(16)}`).join(''));
      known.set(sequence, character);
      return character;
    } catch {
      return refuseBytes('UTF-8', raw.slice(0, offset));
    }
  });
}

const SURROGATES = /[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g;

function decodeUtf16(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const units = new Uint16Array(bytes.length >> 1).map((_, index) =>
    view.getUint16(2 * index, isLittleEndian),
  );
  const text = fromCodeUnits(units);
  for (const { 0: surrogates, index } of text.matchAll(SURROGATES)) {
    if (surrogates.length === 1) refuseBytes('UTF-16', text.slice(0, index));
  }
  return bytes.length % 2 === 0 ? text : refuseBytes('UTF-16', text);
}

/** Reads UTF-16 if its byte-order mark comes first, and otherwise UTF-8. The text keeps the mark. */
export function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decodeUtf16(bytes, true);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decodeUtf16(bytes, false);
  return decodeUtf8(bytes);
}
