// Keeps score for a game of Voodoo Prince with real cards. The first name leads. See score-keeper/README.md.
// npx tsx docs/examples/score-keeper.ts Ana Ben Cho [--rounds 3] [--lang ko] [--save friday.json]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { describeColor } from 'tablerules/text';
import { voodooPrince } from 'tablerules/voodoo-prince';
import { blaming, openSave, type Save } from './score-keeper/save.js';
import { explain, help, type Reader, show } from './score-keeper/screen.js';
import { enter, Refusal, type Table } from './score-keeper/table.js';
import { checkNames, parseEntry, plain, splitLine } from './score-keeper/typed.js';

/** The entries so far, and the table before and after each. To undo is to drop the last of both. */
interface History {
  readonly entries: string[];
  readonly tables: Table[];
}

const current = ({ tables }: History): Table => tables[tables.length - 1];

function add(history: History, typed: string, { names }: Reader): void {
  history.tables.push(enter(current(history), parseEntry(typed, names)));
  history.entries.push(typed);
}

function undo({ entries, tables }: History, count: number): void {
  if (count > entries.length) throw new Refusal(`There are ${entries.length} entries to take back.`);
  tables.splice(-count);
  console.log(`Took back: ${entries.splice(-count).join(', ')}`);
}

function takeLine(history: History, line: string, reader: Reader): void {
  const parts = splitLine(line);
  for (const [index, typed] of parts.entries()) {
    const [isUndo, count = '1'] = /^(?:undo|취소) ?([1-9]\d*)?$/.exec(plain(typed)) ?? [];
    try {
      if (isUndo) undo(history, Number(count));
      else if (['help', '?', '도움말'].includes(plain(typed))) console.log(help(reader));
      else add(history, typed, reader);
    } catch (error) {
      console.log(`! ${explain(error, reader, current(history))}`);
      // After a refusal, the rest of the line would go to the wrong players.
      if (index + 1 < parts.length) console.log(`! Not entered: ${parts.slice(index).join(', ')}`);
      return;
    }
  }
}

/** The saved game, or else a new one. A save is never replaced by another game. */
function gameToKeep(saved: Save | null, path: string, names: string[], rounds: string | undefined): Save {
  if (!saved) return { names, rounds: Number(rounds ?? 5), entries: [] };
  const sameNames = names.length === 0 || names.map(plain).join() === saved.names.map(plain).join();
  if (sameNames && Number(rounds ?? saved.rounds) === saved.rounds) return saved;
  throw new Refusal(
    `${path} holds ${saved.rounds} rounds for ${saved.names.join(', ')}. To go on with them, leave out the names and ` +
      '--rounds. For another game, name another file with --save.',
  );
}

function replay({ names, rounds, entries }: Save, path: string, reader: Reader): History {
  if (names.length < 2 || names.length > 5)
    throw new Refusal('Name 2 to 5 players, clockwise from the one who leads.');
  checkNames(names);
  // This refuses a wrong number of rounds now, and not after the first entry.
  voodooPrince.setup({ players: names.length, rounds, seed: 0 });
  const history: History = { entries: [], tables: [{ players: names.length, rounds, results: [] }] };
  entries.forEach((typed, index) => {
    blaming(`Entry ${index + 1} of ${path} cannot be right.`, () => add(history, typed, reader));
  });
  return history;
}

async function keepScore(): Promise<void> {
  const options = {
    rounds: { type: 'string' },
    lang: { type: 'string', default: 'en' },
    save: { type: 'string', default: 'score-keeper.json' },
  } as const;
  const { values, positionals } = blaming('The options are --rounds, --lang and --save.', () =>
    parseArgs({ options, allowPositionals: true }),
  );
  // This refuses a language that is no language tag.
  describeColor('red', values.lang);
  const file = openSave(values.save);
  const game = gameToKeep(file.saved, values.save, positionals, values.rounds);
  const reader = { names: game.names, language: values.lang };
  const history = replay(game, values.save, reader);

  console.log(
    file.saved
      ? `Going on from ${values.save}. Type "help" for help.`
      : `${help(reader)}\nEach line is saved in ${values.save}.`,
  );
  console.log(show(current(history), reader));
  for await (const line of createInterface({ input: process.stdin })) {
    if (['quit', 'exit', '종료'].includes(plain(line))) process.exit(0);
    const before = current(history);
    takeLine(history, line, reader);
    // What the screen shows is always in the file.
    if (current(history) !== before) file.write({ ...game, entries: history.entries });
    console.log(show(current(history), reader));
  }
}

await keepScore().catch((error) => {
  console.error(explain(error, { names: [], language: 'en' }));
  process.exit(1);
});
