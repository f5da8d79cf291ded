/** Streams and shuffles as docs/seeds.md gives them, on Node's own SHA-256. It uses nothing of the library. */
import { createHash } from 'node:crypto';

export function block(seed, label, index) {
  const counter = Buffer.alloc(4);
  counter.writeUInt32BE(index);
  return createHash('sha256').update(counter).update(`${label}:${seed}`, 'utf8').digest();
}

function* bytesOf(seed, label) {
  for (let index = 0; ; index++) yield* block(seed, label, index);
}

/** A function that draws below `n`. */
export function drawsOf(seed, label) {
  const bytes = bytesOf(seed, label);
  const byte = () => bytes.next().value;
  return function draw(n) {
    const [value, range] = n <= 256 ? [byte(), 256] : [256 * byte() + byte(), 65_536];
    return value >= range - (range % n) ? draw(n) : value % n;
  };
}

export function shuffle(items, seed, label) {
  const draw = drawsOf(seed, label);
  const pile = [...items];
  for (let place = 0; place <= pile.length - 2; place++) {
    const other = place + draw(pile.length - place);
    [pile[place], pile[other]] = [pile[other], pile[place]];
  }
  return pile;
}
