/** Rule Making Poker as text: a line for each round. */
import type { Notation } from '../../core/record-text/notation.js';
import type { Reader } from '../../core/record-text/reader.js';
import { writeJson } from '../../core/record-text/tokens.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { MAX_RULES } from '../deck/schema.js';
import { CARDS, type Card } from '../model/cards.js';
import { resolveHouseRules } from '../model/house-rules.js';
import type { RuleId } from '../model/rule-card.js';
import { currentPlayer } from '../model/state.js';
import type { Action, Choice, State, Types } from '../model/types.js';
import { parseCard } from './parse-card.js';

type Part = 'rule' | 'card' | 'number' | 'json';

/** What each choice is written as, in order. Stored text depends on it. A key that is missing does not compile. */
const CHOICES: {
  readonly [Kind in Choice['kind']]: Record<Exclude<keyof Extract<Choice, { kind: Kind }>, 'kind'>, Part>;
} = {
  'seize-turn': {},
  'draw-rule': {},
  'steal-rule': { theirRule: 'rule' },
  'trade-rule': { ownRule: 'rule', theirRule: 'rule' },
  'discard-rule': { ownRule: 'rule' },
  'reveal-cards': {},
  'move-card': { ownCard: 'card', row: 'number', col: 'number' },
  'swap-cards': { ownCard: 'card', otherCard: 'card' },
  'replace-card': { ownCard: 'card', openCard: 'card' },
  'skip-turn': { seat: 'number' },
  'end-game': {},
  'trade-card': { ownCard: 'card', theirCard: 'card' },
  'take-discard': { discardedRule: 'rule' },
  reverse: {},
  custom: { value: 'json' },
};

const KEYWORDS: readonly string[] = ['round', 'forfeit', 'early', 'use', 'pass', 'to'];

/** A word of two letters is a card, such as `kh`. Any longer one is a rule if the deck has it. */
const SHORTEST_RULE = 3;

function writeRule(id: RuleId): string {
  const isPlain = /^[a-z][a-z\d-]*$/.test(id) && id.length >= SHORTEST_RULE && !KEYWORDS.includes(id);
  return isPlain ? id : writeJson(id);
}

function writeCard(card: Card): string {
  if (card === 'red-joker') return 'RJ';
  return card === 'black-joker' ? 'BJ' : card;
}

function readCard(reader: Reader, expected: string = 'a card, such as Kh'): Card {
  return reader.spelled(parseCard, expected);
}

function writePart(part: Part, value: unknown): string {
  if (part === 'rule') return writeRule(value as RuleId);
  return part === 'card' ? writeCard(value as Card) : writeJson(value);
}

function writeChoice(choice: Choice): string[] {
  const values: Readonly<Record<string, unknown>> = choice;
  return Object.entries(CHOICES[choice.kind]).map(([key, part]) => writePart(part, values[key]));
}

function writeAction({ pending }: State, action: Action): string {
  switch (action.type) {
    case 'take-card':
      return `${writeCard(action.card)} ${action.row},${action.col}`;
    case 'take-rule':
      return writeRule(action.rule);
    case 'use-rule': {
      // Only the rule that was just taken can be used now, so it is not named again.
      const rule = pending.phase === 'use-now' ? 'it' : writeRule(action.rule);
      return ['use', rule, ...writeChoice(action.choice)].join(' ');
    }
    case 'give-rule':
      return `to ${action.to}`;
    case 'pass':
      return 'pass';
  }
}

/** Nobody writes down each time that a holder did not seize the turn. */
function impliedPass({ pending }: State, next: Action): Action | null {
  if (pending.phase !== 'interrupt' || pending.asked === next.player) return null;
  return { type: 'pass', player: pending.asked };
}

/** The rules by their ids in lower case. An id that is in lower case already comes before any that only folds to it. */
function rulesByWord({ ruleIds }: Rulebook): Map<string, RuleId | null> {
  const rules = new Map<string, RuleId | null>();
  for (const id of ruleIds) rules.set(id.toLowerCase(), rules.has(id.toLowerCase()) ? null : id);
  for (const id of ruleIds) if (id === id.toLowerCase()) rules.set(id, id);
  return rules;
}

export function pokerNotation(book: Rulebook): Notation<Types> {
  const rules = rulesByWord(book);

  function readRule(reader: Reader): RuleId {
    const { kind, value } = reader.next;
    const rule = kind === 'quoted' ? value : kind === 'word' && rules.get(value);
    if (typeof rule !== 'string') reader.refuse('the id of a rule of this deck');
    reader.skip();
    return rule;
  }

  function readPart(reader: Reader, part: Part): unknown {
    if (part === 'rule') return readRule(reader);
    if (part === 'card') return readCard(reader);
    return part === 'number' ? reader.integer() : reader.json();
  }

  function readUse(reader: Reader, { pending, turn, rules: held }: State, seat: Seat | undefined): Action {
    const rule = pending.phase === 'use-now' && reader.accept('it') ? pending.rule : readRule(reader);
    // For a rule without an ability any kind will do, since the engine then says that it has none.
    const kind = book.cards.get(rule)?.ability?.kind ?? 'draw-rule';
    const parts = Object.entries(CHOICES[kind]).map(([key, part]) => [key, readPart(reader, part)]);
    const holder = kind === 'seize-turn' ? held.findIndex((own) => own.includes(rule)) : -1;
    // `CHOICES` has the keys of this very kind.
    const choice = { kind, ...Object.fromEntries(parts) } as Choice;
    return { type: 'use-rule', player: seat ?? (holder >= 0 ? holder : turn), rule, choice };
  }

  function read(reader: Reader, state: State, seat: Seat | undefined): Action {
    const { pending, turn } = state;
    const asked = seat ?? currentPlayer(state) ?? turn;
    if (reader.accept('pass')) return { type: 'pass', player: asked };
    if (reader.accept('use')) return readUse(reader, state, seat);
    if (pending.phase === 'give' && reader.accept('to')) {
      return { type: 'give-rule', player: asked, rule: pending.gifts[0].rule, to: reader.integer() };
    }
    const player = seat ?? turn;
    const { kind, value } = reader.next;
    if (kind === 'quoted' || (value.length >= SHORTEST_RULE && rules.has(value))) {
      return { type: 'take-rule', player, rule: readRule(reader) };
    }
    const card = readCard(reader, 'a card, or the id of a rule of this deck');
    return { type: 'take-card', player, card, row: reader.integer(), col: reader.integer() };
  }

  return {
    options: {
      cardOrder: {
        write: (cards) => cards.map(writeCard).join(' '),
        read: (reader) => reader.list(() => readCard(reader), ']', CARDS.length),
      },
      ruleOrder: {
        write: (ids) => ids.map(writeRule).join(' '),
        read: (reader) => reader.list(() => readRule(reader), ']', MAX_RULES),
      },
    },
    resolveRules: (given) => resolveHouseRules('invalid-record', given),
    roundOf: ({ round }) => round,
    noteOn: () => null,
    lead: (_, lastSeat, seat) => ({ newLine: false, label: seat !== lastSeat }),
    write: writeAction,
    read,
    implied: impliedPass,
  };
}
