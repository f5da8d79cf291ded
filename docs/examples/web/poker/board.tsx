import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type HouseTypes, ruleMakingPoker } from 'tablerules/rule-making-poker';
import { ME } from '../games.js';
import { MoveButton } from '../move-button.js';
import type { BoardProps } from '../table.js';
import { useWords } from '../words/index.js';
import { Face, Rule } from './cards.js';
import { MoveBar } from './move-bar.js';
import { type Picks, usePicks } from './picks.js';
import { Seat } from './seat.js';

/** The rules and cards that can be taken. */
function Offers({ view, picks }: { view: HouseTypes['view']; picks: Picks }): JSX.Element {
  const words = useWords();
  return (
    <section class="felt">
      <div class="offer">
        <div class="row heading">
          <h2>{words.poker.openRules}</h2>
          <small>{words.poker.left(view.rulesLeft)}</small>
          <span class="tag">{words.round(view.round)}</span>
        </div>
        <div class="open-rules">
          {view.openRules.map((rule) => (
            <MoveButton key={rule} class="" {...picks.button(rule, { type: 'take-rule', player: ME, rule })}>
              <Rule id={rule} />
            </MoveButton>
          ))}
        </div>
      </div>
      <div class="offer">
        <div class="row heading">
          <h2>{words.poker.openCards}</h2>
          <small>{words.poker.left(view.cardsLeft)}</small>
        </div>
        <div class="row open-cards">
          {view.openCards.map((card) => (
            <MoveButton key={card} class="card" {...picks.button(card)}>
              <Face card={card} />
            </MoveButton>
          ))}
        </div>
      </div>
    </section>
  );
}

export function PokerBoard(props: BoardProps<HouseTypes>): JSX.Element {
  const { view } = props;
  const picks = usePicks(props);
  // No house rule changes what a field is worth.
  // No house rule changes the scoring, so the standard game can score any table.
  const scores = useMemo(() => ruleMakingPoker.score({ fields: view.fields, rules: view.rules }), [view]);
  return (
    <div class="poker">
      <MoveBar {...props} picks={picks} />
      {!view.outcome && <Offers view={view} picks={picks} />}
      <div class="seats">
        {scores.map((score, seat) => (
          <Seat key={seat} {...props} seat={seat} score={score} picks={picks} />
        ))}
      </div>
    </div>
  );
}
