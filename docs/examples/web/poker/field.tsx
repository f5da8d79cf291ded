import type { JSX } from 'preact';
import { type Cell, freeCells, type HouseTypes } from 'tablerules/rule-making-poker';
import { ME } from '../games.js';
import { MoveButton } from '../move-button.js';
import { useWords } from '../words/index.js';
import { Face } from './cards.js';
import { cellName, type Picks } from './picks.js';

interface Props {
  view: HouseTypes['view'];
  seat: number;
  picks: Picks;
}

const FRAME_CORNERS = [
  { row: 0, col: 0 },
  { row: 3, col: 3 },
];

/** The cells that must be in sight. The person's own field also shows where a card can go. */
function cellsToShow({ view, seat, picks }: Props): readonly Cell[] {
  const field = view.fields[seat];
  if (view.houseRules?.frame === 'fixed') return FRAME_CORNERS;
  if (seat !== ME) return field;
  const targets = picks.actions.flatMap((action) =>
    action.type === 'use-rule' && action.choice.kind === 'move-card' && picks.part === 'cell'
      ? [action.choice]
      : [],
  );
  return [...field, ...freeCells(field), ...targets];
}

/** Every whole number from the lowest of these to the highest. */
function span(numbers: number[]): number[] {
  const first = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - first + 1 }, (_, index) => first + index);
}

function Square({ view, seat, picks, cell }: Props & { cell: Cell }): JSX.Element {
  const words = useWords();
  const card = view.fields[seat].find(({ row, col }) => row === cell.row && col === cell.col)?.card;
  if (card) {
    const button = picks.button(card);
    const face = <Face card={card} />;
    if (!button.isLegal && !button.isPicked && !button.isHinted) return face;
    return (
      <MoveButton class="card" {...button}>
        {face}
      </MoveButton>
    );
  }
  if (seat !== ME) return <span class="cell" />;
  const taken = view.openCards.find((open) => open === picks.picked[0]);
  const button = picks.button(
    cellName(cell),
    taken && { type: 'take-card', player: ME, card: taken, ...cell },
  );
  return (
    <MoveButton class="cell" label={words.poker.cell(cell.row, cell.col)} {...button}>
      {button.isLegal && '+'}
    </MoveButton>
  );
}

/** A seat's cards, with the numbers of the rows and columns that the log and the hints speak of. */
export function Field(props: Props): JSX.Element | null {
  const cells = cellsToShow(props);
  if (cells.length === 0) return null;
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
