import { checkOwner, readEnvelope } from '../envelope.js';
import { dataFault, RulesError, refuse, refuseData } from '../errors.js';
import { gameFor } from '../forfeits.js';
import type { BuiltInGame } from '../game.js';
import { createRecord, MAX_ACTIONS, within } from '../record.js';
import type { Forfeit, GameRecord, GameTypes } from '../types.js';
import type { Notation } from './notation.js';
import { Reader } from './reader.js';
import { findTags, readGameTags, readOptions, startOfTag, type Tags } from './tags.js';
import { placed, refuseToken } from './tokens.js';

/** Runs a check of what the text says, and gives its `invalid-record` a line and a column. */
function placing<Result>(text: string, startOf: (path: string) => number, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RulesError) || error.fault.code !== 'invalid-record') throw error;
    const { fault } = error;
    const start = startOf(fault.cause && 'path' in fault.cause ? fault.cause.path : fault.path);
    refuse({ ...fault, ...dataFault(fault.code, [placed(fault.issues[0], text, start)]) });
  }
}

/** Runs a check of the tags, so that a fault has the place of its tag. */
export function atTags<Result>(tags: Tags, run: () => Result): Result {
  return placing(tags.text, (path) => startOfTag(tags, path), run);
}

/** A text that is typed need not name its deck, or that deck's fingerprint. */
function checkGameTags<T extends GameTypes>(game: BuiltInGame<T>, notation: Notation<T>, tags: Tags): void {
  const given = readEnvelope('invalid-record', game.id, readGameTags(tags));
  if (game.deckRef === undefined && (given.deck ?? given.fingerprint) !== undefined) {
    refuseData('invalid-record', 'deck', 'misplaced', 'this game has no deck');
  }
  const deck = {
    id: given.deck ?? game.deckRef?.id,
    fingerprint: given.fingerprint ?? game.deckRef?.fingerprint,
  };
  checkOwner('invalid-record', game, { deck, houseRules: notation.resolveRules(given.houseRules) });
}

function readActions<T extends GameTypes>(
  game: BuiltInGame<T>,
  notation: Notation<T>,
  reader: Reader,
  first: T['state'],
): (T['action'] | Forfeit)[] {
  const actions: (T['action'] | Forfeit)[] = [];
  let state = first;
  /** Where the action that is being read starts. */
  let start = 0;

  const play = (action: T['action'] | Forfeit): void => {
    const index = actions.length;
    if (index === MAX_ACTIONS)
      refuseData('invalid-record', 'actions', 'too-large', `there are more than ${index} actions`);
    state = within(`actions[${index}]`, { index }, () => gameFor(game, action).reduce(state, action));
    actions.push(action);
  };

  const checkRound = (): void => {
    const number = reader.next;
    const round = notation.roundOf(state);
    if (reader.integer() !== round)
      refuseToken(reader.text, number, `round ${round}, where the actions so far lead`);
    reader.accept(':');
  };

  const readAction = (): void => {
    const seat = reader.seat();
    if (seat === undefined && reader.sees('forfeit')) reader.refuse('a seat, as in "2: forfeit"');
    if (seat !== undefined && reader.accept('forfeit')) {
      play({ type: 'forfeit', player: seat });
      return;
    }
    const isEarly = reader.accept('early');
    const action = notation.read(reader, state, seat);
    let implied = isEarly ? null : notation.implied(state, action);
    for (; implied !== null; implied = notation.implied(state, action)) play(implied);
    play(action);
  };

  const readAll = (): void => {
    while (reader.next.kind !== 'end') {
      start = reader.next.start;
      if (reader.accept('round')) checkRound();
      else readAction();
    }
  };
  placing(reader.text, () => start, readAll);
  return actions;
}

export function readRecord<T extends GameTypes>(
  game: BuiltInGame<T>,
  notation: Notation<T>,
  text: string,
): GameRecord<T> {
  const tags = findTags(text);
  atTags(tags, () => checkGameTags(game, notation, tags));
  // `setup` checks them.
  const options = readOptions(tags, notation.options) as unknown as T['options'];
  const first = atTags(tags, () => within('options', {}, () => game.setup(options)));
  return createRecord(game, options, readActions(game, notation, new Reader(text, tags.end), first));
}
