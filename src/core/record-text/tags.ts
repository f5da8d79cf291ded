/** The tags at the top of a game's text, such as `[Players 4]`. They hold all of a record but its actions. */
import { FORMAT } from '../envelope.js';
import { dataFault, refuse } from '../errors.js';
import type { Issue } from '../faults/data.js';
import { isRecord, sameJson } from '../json.js';
import { unknownKey } from '../schema.js';
import type { GameRecord, Seed } from '../types.js';
import { INTEGER, type TagValue } from './notation.js';
import { Reader } from './reader.js';
import { placed, writeJson } from './tokens.js';

export type TagValues = Readonly<Record<string, TagValue<unknown>>>;

const NAME: TagValue<string> = { write: writeJson, read: (reader) => reader.name('a name') };

/** A seed outside quotation marks would change with its letter case, so only a number may stand there. */
const SEED: TagValue<Seed> = {
  write: writeJson,
  read(reader) {
    if (reader.next.kind === 'quoted') return reader.skip().value;
    return /^-?\d+$/.test(reader.next.value)
      ? reader.integer()
      : reader.refuse('a whole number, or quoted text');
  },
};

/** The tags that say which game object plays the text. */
const GAME_TAGS: TagValues = {
  game: NAME,
  format: INTEGER,
  deck: NAME,
  fingerprint: NAME,
  houseRules: { write: writeJson, read: (reader) => reader.json() },
};

const SHARED_OPTIONS: TagValues = { players: INTEGER, seed: SEED, firstPlayer: INTEGER };

/** The parts of `rules` that are not as in `standard`. */
function changesFrom(standard: unknown, rules: unknown): unknown {
  if (sameJson(standard, rules)) return undefined;
  if (!isRecord(standard) || !isRecord(rules)) return rules;
  return Object.fromEntries(
    Object.entries(rules).map(([key, value]) => [key, changesFrom(standard[key], value)]),
  );
}

function tagName(key: string): string {
  return key[0].toUpperCase() + key.slice(1);
}

export function writeTags(record: GameRecord, standardRules: object, ownOptions: TagValues): string[] {
  const values: Readonly<Record<string, unknown>> = {
    ...record.options,
    game: record.game,
    format: FORMAT,
    deck: record.deck?.id,
    fingerprint: record.deck?.fingerprint,
    houseRules: changesFrom(standardRules, record.houseRules),
  };
  return Object.entries({ ...GAME_TAGS, ...SHARED_OPTIONS, ...ownOptions })
    .filter(([key]) => values[key] !== undefined)
    .map(([key, tag]) => `[${`${tagName(key)} ${tag.write(values[key])}`.trimEnd()}]`);
}

/** Where each tag's name lies in the text, by that name in lower case, and where the actions start. */
export interface Tags {
  readonly text: string;
  readonly starts: ReadonlyMap<string, number>;
  readonly end: number;
}

/** More than any game has, and more than the tokens of the largest options. */
const MAX_TAGS = 100;
const MAX_TOKENS = 100_000;

function refuseTag(text: string, start: number, issue: Issue): never {
  refuse(dataFault('invalid-text', [placed(issue, text, start)]));
}

/** Finds the tags. Their values are read later, once the game is known. */
export function findTags(text: string): Tags {
  const reader = new Reader(text);
  const starts = new Map<string, number>();
  let tokens = 0;
  if (!reader.sees('[')) reader.refuse('a tag, such as [Game "voodoo-prince"]');
  while (reader.accept('[')) {
    if (reader.next.kind !== 'word' || starts.size === MAX_TAGS) reader.refuse('the name of a tag');
    const { value: name, start } = reader.skip();
    if (starts.has(name))
      refuseTag(text, start, { path: name, reason: 'duplicate', message: 'the tag is there twice' });
    starts.set(name, start);
    // Only JSON has brackets within a tag.
    for (let braces = 0; braces > 0 || !reader.accept(']'); reader.skip()) {
      const isCutShort = reader.sees('') || (braces <= 0 && reader.sees('['));
      if (isCutShort || ++tokens > MAX_TOKENS) reader.refuse('"]"');
      braces += Number(reader.sees('{')) - Number(reader.sees('}'));
    }
  }
  return { text, starts, end: reader.next.start };
}

/** The values of those of these tags that the text has. */
function readTags({ text, starts }: Tags, wanted: TagValues): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [key, tag] of Object.entries(wanted)) {
    const start = starts.get(key.toLowerCase());
    if (start === undefined) continue;
    const reader = new Reader(text, start);
    reader.skip();
    values[key] = tag.read(reader);
    reader.expect(']');
  }
  return values;
}

/** The keys `game`, `format`, `deck`, `fingerprint` and `houseRules`. A text that names no format has the first. */
export function readGameTags(tags: Tags): Readonly<Record<string, unknown>> {
  return { format: 3, ...readTags(tags, GAME_TAGS) };
}

/** The options for `setup`, unchecked. Refuses a tag that the game does not have. */
export function readOptions(tags: Tags, ownOptions: TagValues): Record<string, unknown> {
  const options = { ...SHARED_OPTIONS, ...ownOptions };
  const known = Object.keys({ ...GAME_TAGS, ...options }).map(tagName);
  for (const [name, start] of tags.starts) {
    if (!known.some((key) => key.toLowerCase() === name))
      refuseTag(tags.text, start, unknownKey('', name, known));
  }
  return readTags(tags, options);
}

/** Where the tag for a path of a record starts. A tag that is missing belongs at the top. */
export function startOfTag({ starts }: Tags, path: string): number {
  const key = path.split(/[.[]/)[0].toLowerCase();
  const ofFingerprint = key === 'deck' && path !== 'deck.id' ? starts.get('fingerprint') : undefined;
  return ofFingerprint ?? starts.get(key) ?? 0;
}
