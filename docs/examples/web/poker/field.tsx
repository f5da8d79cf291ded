import type { JSX } from 'preact';
import { type Action, type Cell, freeCells, type View } from 'tablerules/rule-making-poker';
import { ME } from '../games.js';
import { MoveButton } from '../move-button.js';
import { useWords } from '../words/index.js';
import { Face } from './cards.js';
import { type Picks, things } from './picks.js';

interface Props {
  view: View;
  hint: Action | undefined;
  seat: number;
  picks: Picks;
}

const SIDE = 4;

/** The first row or column of a frame that holds these. It starts one before them if there is room. */
function frameStart(numbers: number[]): number {
  return Math.max(Math.min(...numbers) - 1, Math.max(...numbers) - SIDE + 1);
}

/** The corners of a 4×4 frame around a seat's cards. So there are as many empty cells in sight as rules count. */
function frameOf({ view, seat }: Props): [Cell, Cell] {
  const cells = view.fields[seat].length > 0 ? view.fields[seat] : [{ row: 0, col: 0 }];
  const isFixed = view.houseRules.frame === 'fixed';
  const row = isFixed ? 0 : frameStart(cells.map((cell) => cell.row));
  const col = isFixed ? 0 : frameStart(cells.map((cell) => cell.col));
  return [
    { row, col },
    { row: row + SIDE - 1, col: col + SIDE - 1 },
  ];
}

/** Where the person could put a card. A frame that floats would follow it, so these may lie outside. */
function targetsOf({ view, hint, seat, picks }: Props): readonly Cell[] {
  if (seat !== ME || view.houseRules.frame === 'fixed') return [];
  const actions = [...(picks.part === 'cell' ? picks.actions : []), ...(hint ? [hint] : [])];
  const moves = actions.flatMap((action) =>
    action.type === 'use-rule' && action.choice.kind === 'move-card' ? [action.choice] : [],
  );
  return [...freeCells(view.fields[seat]), ...moves];
}

/** Every whole number from the lowest of these to the highest. */
function span(numbers: number[]): number[] {
  const first = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - first + 1 }, (_, index) => first + index);
}

function Square(props: Props & { cell: Cell }): JSX.Element {
  const { view, seat, picks, cell } = props;
  const words = useWords();
  const card = view.fields[seat].find(({ row, col }) => row === cell.row && col === cell.col)?.card;
  if (card) {
    const button = picks.button(things.card(card));
    const face = <Face card={card} />;
    if (!button.isLegal && !button.isPicked && !button.isHinted) return face;
    return (
      <MoveButton class="card" {...button}>
        {face}
      </MoveButton>
    );
  }
  if (seat !== ME) return <span class="cell vacant" />;
  const [first, last] = frameOf(props);
  const isInFrame =
    cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
  const taken = view.openCards.find((open) => things.card(open) === picks.picked[0]);
  const why = picks.picked.length === 0 ? words.poker.cardFirst : undefined;
  const button = picks.button(
    things.cell(cell),
    taken ? { type: 'take-card', player: ME, card: taken, ...cell } : why,
  );
  return (
    <MoveButton
      class={isInFrame ? 'cell vacant' : 'cell'}
      label={words.poker.cell(cell.row, cell.col)}
      {...button}
    >
      {button.isLegal && '+'}
    </MoveButton>
  );
}

/** A seat's cards, with the numbers of the rows and columns that the log and the hints speak of. */
export function Field(props: Props): JSX.Element {
  const cells = [...frameOf(props), ...targetsOf(props)];
  const rows = span(cells.map(({ row }) => row));
  const cols = span(cells.map(({ col }) => col));
  return (
    <table class="field">
      <tbody>
        <tr>
          <td />
          {cols.map((col) => (
            <th key={col} scope="col">
              {col}
            </th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {cols.map((col) => (
              <td key={col}>
                <Square {...props} cell={{ row, col }} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
