/**
 * Plays games for bridge.py, which starts it with the settings as JSON. It first writes one line of JSON, with the
 * sizes or with an error. After that it answers each binary request with one binary reply, until its input ends.
 *
 * A request has two float64 numbers for each row: a command, and its token or seed. A reply has these arrays, one after
 * another: observations, rewards and scores as float32, and masks and statuses as bytes.
 */
import { readFileSync, readSync, writeFileSync } from 'node:fs';
import { botFor, randomBot } from 'tablerules/bots';
import { createEncoder, createEnvironment } from 'tablerules/learning';
import { createRuleMakingPoker, parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { createVoodooPrince } from 'tablerules/voodoo-prince';

const [WAIT, DEAL] = [0, 1];
const [PLAYING, FINISHED, ILLEGAL] = [0, 1, 2];

function gameOf({ game, houseRules, deck }) {
  if (game === 'rule-making-poker') {
    return createRuleMakingPoker(deck ? parseDeck(readFileSync(deck)) : standardDeck, {}, houseRules);
  }
  if (game !== 'voodoo-prince') throw new Error('game must be "voodoo-prince" or "rule-making-poker"');
  if (deck) throw new Error('only "rule-making-poker" takes a deck');
  return createVoodooPrince(houseRules);
}

function openTables(settings) {
  const { players, size, options } = settings;
  const game = gameOf(settings);
  const { layout, observationSize, tokenCount } = createEncoder(game, players);
  const levels = Array.isArray(settings.opponents)
    ? settings.opponents
    : Array(players - 1).fill(settings.opponents);
  const opponents = levels.map((level) => (level === 'random' ? randomBot : botFor(game, level)));
  // Gymnasium seeds and resets each game by itself, so each has an environment of one row.
  const rows = Array.from({ length: size }, () =>
    createEnvironment(game, { players, size: 1, seed: 0, options, opponents }),
  );

  // A poker action takes up to three steps, so its observation ends with flags for the tokens chosen so far.
  const chosenCount = game.id === 'rule-making-poker' ? 2 : 0;
  const chosenPiece = { name: 'chosen', offset: observationSize, shape: [chosenCount, tokenCount] };
  const width = observationSize + chosenCount * tokenCount;

  const reply = new Uint8Array(size * (4 * width + 4 + 4 + tokenCount + 1));
  const floats = new Float32Array(reply.buffer, 0, size * (width + 2));
  const observations = floats.subarray(0, size * width);
  const rewards = floats.subarray(size * width, size * (width + 1));
  const scores = floats.subarray(size * (width + 1));
  const masks = reply.subarray(floats.byteLength, -size);
  const statuses = reply.subarray(-size);
  const tokens = new Int32Array(1);

  function show(row) {
    const environment = rows[row];
    const chosenStart = row * width + observationSize;
    observations.set(environment.observations, row * width);
    observations.fill(0, chosenStart, (row + 1) * width);
    for (let i = 0; i < chosenCount && environment.chosen[i] >= 0; i++) {
      observations[chosenStart + i * tokenCount + environment.chosen[i]] = 1;
    }
    masks.set(environment.masks, row * tokenCount);
    [rewards[row], scores[row], statuses[row]] = [0, 0, PLAYING];
  }

  /** Nothing is left to decide. The mask allows every token, since one of all zeros would break a policy's softmax. */
  function end(row, status, reward, score) {
    observations.fill(0, row * width, (row + 1) * width);
    masks.fill(1, row * tokenCount, (row + 1) * tokenCount);
    [rewards[row], scores[row], statuses[row]] = [reward, score, status];
  }

  function play(row, token) {
    const environment = rows[row];
    if (environment.masks[token] !== 1) return end(row, ILLEGAL, 0, 0);
    // Once the game is over, `seats` has the learner's seat in the next one.
    const seat = environment.seats[0];
    tokens[0] = token;
    environment.step(tokens);
    if (environment.done[0]) end(row, FINISHED, environment.rewards[seat], environment.scores[seat]);
    else show(row);
  }

  function answer(request) {
    for (let row = 0; row < size; row++) {
      const [command, value] = [request[2 * row], request[2 * row + 1]];
      if (command === DEAL) {
        rows[row].reset(value);
        show(row);
      } else if (command !== WAIT) {
        play(row, value);
      }
    }
    return reply;
  }

  return {
    answer,
    sizes: { width, tokenCount, layout: chosenCount > 0 ? [...layout, chosenPiece] : layout },
  };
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
while (receive(request)) writeFileSync(1, tables.answer(request));
