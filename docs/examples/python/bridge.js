/**
 * Plays games for bridge.py, which starts it with the settings as JSON. It first writes one line of JSON, with the
 * sizes or with an error. After that it answers each binary request with one binary reply, until its input ends.
 *
 * A request has two float64 numbers for each row: a command, and its token or seed. A reply has the rewards and the
 * scores as float32, the number of entries as int32, the masks and the statuses as bytes, and then the entries. An entry
 * is an int32 index into the observations, and the number there. Nine in ten numbers are 0, and those are not sent.
 */
import { readFileSync, readSync, writeFileSync } from 'node:fs';
import { botFor, randomBot } from 'tablerules/bots';
import { createEncoder, createEnvironment } from 'tablerules/learning';
import { createRuleMakingPoker, parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { createVoodooPrince } from 'tablerules/voodoo-prince';

/** Any other command leaves a row as it is. */
const [DEAL, PLAY] = [1, 2];
const [PLAYING, FINISHED, ILLEGAL] = [0, 1, 2];

function gameOf({ game, houseRules, deck }) {
  if (game === 'rule-making-poker') {
    return createRuleMakingPoker(deck ? parseDeck(readFileSync(deck)) : standardDeck, {}, houseRules);
  }
  if (game !== 'voodoo-prince') throw new Error('game must be "voodoo-prince" or "rule-making-poker"');
  if (deck) throw new Error('only "rule-making-poker" takes a deck');
  return createVoodooPrince(houseRules);
}

/** The reply is written row by row. A row that is not written keeps all but its observation. */
function createReply(size, width, tokenCount) {
  const head = new Uint8Array(size * (4 + 4 + tokenCount + 1) + 4);
  const rewards = new Float32Array(head.buffer, 0, size);
  const scores = new Float32Array(head.buffer, 4 * size, size);
  const entryCount = new Int32Array(head.buffer, 8 * size, 1);
  const masks = head.subarray(8 * size + 4, -size);
  const statuses = head.subarray(-size);
  const entries = new Int32Array(2 * size * width);
  let used = 0;

  function add(index, value) {
    entries[used++] = index;
    entries[used++] = value;
  }

  return {
    show(row, { observations, masks: mask, chosen }) {
      for (let i = 0; i < observations.length; i++) {
        if (observations[i] !== 0) add(row * width + i, observations[i]);
      }
      for (let i = 0; i < chosen.length && chosen[i] >= 0; i++) {
        add(row * width + observations.length + i * tokenCount + chosen[i], 1);
      }
      masks.set(mask, row * tokenCount);
      [rewards[row], scores[row], statuses[row]] = [0, 0, PLAYING];
    },
    /** Nothing is left to decide. The mask allows every token, since one of all zeros would break a policy's softmax. */
    end(row, status, reward, score) {
      masks.fill(1, row * tokenCount, (row + 1) * tokenCount);
      [rewards[row], scores[row], statuses[row]] = [reward, score, status];
    },
    isPlaying: (row) => statuses[row] === PLAYING,
    send() {
      entryCount[0] = used / 2;
      writeFileSync(1, head);
      writeFileSync(1, entries.subarray(0, used));
      used = 0;
    },
  };
}

function openTables(settings) {
  const { players, size, options, opponents: given } = settings;
  const game = gameOf(settings);
  const { layout, observationSize, tokenCount } = createEncoder(game, players);
  const levels = Array.isArray(given) ? given : Array(players - 1).fill(given);
  const opponents = levels.map((level) => (level === 'random' ? randomBot : botFor(game, level)));
  // Gymnasium seeds and resets each game by itself, so each has an environment of one row.
  const rows = Array.from({ length: size }, () =>
    createEnvironment(game, { players, size: 1, seed: 0, options, opponents }),
  );

  // A poker action takes up to three steps, so its observation ends with flags for the tokens chosen so far.
  const isPoker = game.id === 'rule-making-poker';
  const chosenPiece = { name: 'chosen', offset: observationSize, shape: [2, tokenCount] };
  const width = observationSize + (isPoker ? 2 * tokenCount : 0);
  const reply = createReply(size, width, tokenCount);
  const tokens = new Int32Array(1);

  function play(row, token) {
    const environment = rows[row];
    if (environment.masks[token] !== 1) return reply.end(row, ILLEGAL, 0, 0);
    // Once the game is over, `seats` has the learner's seat in the next one.
    const seat = environment.seats[0];
    tokens[0] = token;
    environment.step(tokens);
    if (environment.done[0]) reply.end(row, FINISHED, environment.rewards[seat], environment.scores[seat]);
    else reply.show(row, environment);
  }

  function answer(request) {
    for (let row = 0; row < size; row++) {
      const [command, value] = [request[2 * row], request[2 * row + 1]];
      if (command === DEAL) rows[row].reset(value);
      if (command === PLAY) play(row, value);
      else if (command === DEAL || reply.isPlaying(row)) reply.show(row, rows[row]);
    }
    reply.send();
  }

  return { answer, sizes: { width, tokenCount, layout: isPoker ? [...layout, chosenPiece] : layout } };
}

/** Fills an array from the input. Returns false at the end of the input. */
function receive(array) {
  for (let filled = 0; filled < array.byteLength; ) {
    const count = readSync(0, array, filled, array.byteLength - filled);
    if (count === 0) return false;
    filled += count;
  }
  return true;
}

const settings = JSON.parse(process.argv[2]);
let tables;
try {
  tables = openTables(settings);
} catch (error) {
  writeFileSync(1, `${JSON.stringify({ error: error.message })}\n`);
  process.exit(1);
}
writeFileSync(1, `${JSON.stringify(tables.sizes)}\n`);
const request = new Float64Array(2 * settings.size);
while (receive(request)) tables.answer(request);
