import type { JSX } from 'preact';
import type { AnyView } from 'tablerules/voodoo-prince';
import { useWords } from '../words/index.js';
import { rulesOf } from './cards.js';

function leftInScores(view: AnyView): 'nothing' | 'shortfall' | 'ownTricks' {
  if (!rulesOf(view).lastPlayerScores) return 'nothing';
  return view.players === 2 && view.options.twoPlayerScoring === 'shortfall' ? 'shortfall' : 'ownTricks';
}

export function ScoreSheet({ view }: { view: AnyView }): JSX.Element {
  const words = useWords();
  const { voodoo } = words;
  return (
    <section class="panel score-sheet">
      <h2>{voodoo.scores}</h2>
      <table>
        <thead>
          <tr>
            <th>{voodoo.player}</th>
            <th>{voodoo.tricks}</th>
            {view.scoreSheet.map((_, index) => (
              <th key={index} aria-label={words.round(index + 1)}>
                {index + 1}
              </th>
            ))}
            <th>{voodoo.total}</th>
          </tr>
        </thead>
        <tbody>
          {view.scores.map((score, seat) => (
            <tr key={seat} class={seat === view.currentPlayer ? 'current' : ''}>
              <th scope="row">
                {words.names[seat]} {view.outcome?.winners.includes(seat) && '★'}
              </th>
              <td>
                {view.tricksWon[seat]} {view.out[seat] ? `(${voodoo.out})` : `/ ${view.tricksToGoOut}`}
              </td>
              {view.scoreSheet.map((points, round) => (
                <td key={round}>{points[seat] ?? '·'}</td>
              ))}
              <td class="total">{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {voodoo.goingOut(view.tricksToGoOut)} {voodoo.leftIn[leftInScores(view)]}
      </small>
    </section>
  );
}
