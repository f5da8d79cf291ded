import type { JSX } from 'preact';
import type { View } from 'tablerules/voodoo-prince';
import { useWords } from '../words/index.js';
import { leftInScores } from '../words/topics.js';

export function ScoreSheet({ view }: { view: View }): JSX.Element {
  const words = useWords();
  const { voodoo } = words;
  return (
    <section class="panel score-sheet">
      <h2>{voodoo.scores}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {view.scores.map((_, seat) => (
              <th key={seat} scope="col">
                {words.names[seat]} {view.outcome?.winners.includes(seat) && '★'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.scoreSheet.map((points, index) => (
            <tr key={index}>
              <th scope="row">{words.round(index + 1)}</th>
              {points.map((won, seat) => (
                <td key={seat}>{won ?? '·'}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{voodoo.total}</th>
            {view.scores.map((score, seat) => (
              <td key={seat} class="total">
                {score}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <small>
        {voodoo.goingOut(view.tricksToGoOut)} {voodoo.leftIn[leftInScores(view)]}
      </small>
    </section>
  );
}
