import { describeAction, describeCard, describeColor, type Language } from 'tablerules/text';
import {
  type Card,
  type Color,
  cardParts,
  type Play,
  type Types,
  type View,
  voodooPrince,
} from 'tablerules/voodoo-prince';
import { LABELS } from './labels.js';
import { type BoardProps, ME } from './match.js';

const SYMBOLS: Record<Color, string> = { red: '●', yellow: '★', green: '▲', blue: '■', purple: '◆' };

function Face({ card, language }: { card: Card; language: Language }) {
  const { color, rank } = cardParts(card);
  return (
    <span class={`face ${color}`} role="img" aria-label={describeCard(card, language)}>
      {rank}
      <small>{SYMBOLS[color]}</small>
    </span>
  );
}

function Trick(props: { title: string; plays: readonly Play[]; winner?: number; language: Language }) {
  return (
    <section>
      <h2>{props.title}</h2>
      <div class="row trick">
        {props.plays.map(({ player, card }) => (
          <figure key={card}>
            <Face card={card} language={props.language} />
            <figcaption>
              {LABELS[props.language].names[player]} {player === props.winner && '✓'}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function ScoreSheet({ view, language }: { view: View; language: Language }) {
  const t = LABELS[language];
  return (
    <table>
      <thead>
        <tr>
          <td />
          {[t.tricks, ...view.scoreSheet.map((_, index) => index + 1), t.total].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.scores.map((score, seat) => (
          <tr key={seat} class={seat === view.currentPlayer ? 'current' : ''}>
            <th>{t.names[seat]}</th>
            <td>
              {view.out[seat]
                ? `${view.tricksWon[seat]}, ${t.out}`
                : `${view.tricksWon[seat]} / ${view.tricksToGoOut}`}
            </td>
            {view.scoreSheet.map((points, round) => (
              <td key={round}>{points[seat]}</td>
            ))}
            <th>{score}</th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function VoodooBoard({ view, language, play }: BoardProps<Types>) {
  const t = LABELS[language];
  const { trump, lastTrick } = view;
  return (
    <>
      <p>
        {t.round} {view.round} / {view.options.rounds} · {t.trump}:{' '}
        <b class={trump ?? ''}>{trump ? `${SYMBOLS[trump]} ${describeColor(trump, language)}` : '?'}</b>
      </p>
      <div class="columns">
        <Trick title={t.trick} plays={view.trick} language={language} />
        <Trick
          title={t.lastTrick}
          plays={lastTrick?.plays ?? []}
          winner={lastTrick?.winner}
          language={language}
        />
      </div>
      <h2>{t.hand}</h2>
      <div class="row">
        {view.hand.map((card) => {
          const action = { type: 'play-card', player: ME, card } as const;
          const isLegal = voodooPrince.checkAction(view, action) === null;
          // An illegal card can still be pressed, to learn why it is illegal.
          return (
            <button
              type="button"
              key={card}
              class={isLegal ? 'card legal' : 'card'}
              onClick={() => play(action)}
            >
              <Face card={card} language={language} />
            </button>
          );
        })}
      </div>
      <div class="row">
        {view.legalActions
          .filter((action) => action.type === 'choose-trump')
          .map((action) => (
            <button
              type="button"
              key={action.color}
              class={`legal ${action.color}`}
              onClick={() => play(action)}
            >
              {SYMBOLS[action.color]} {describeAction(action, language)}
            </button>
          ))}
      </div>
      <ScoreSheet view={view} language={language} />
    </>
  );
}
