import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerResult, RuleResult, Types } from 'tablerules/rule-making-poker';
import { describeEvent, describeScore, ruleName } from 'tablerules/text';
import { ME } from '../games.js';
import type { BoardProps } from '../look.js';
import { MoveButton } from '../move-button.js';
import { useSay, useWords } from '../words/index.js';
import { Groups, Rule, ruleCard, useDeck } from './cards.js';
import { Field } from './field.js';
import { type Picks, things } from './picks.js';

interface Props extends BoardProps<Types> {
  seat: number;
  picks: Picks;
}

/** A rule with its points, the cards that earned them, and a button if it can be picked. */
function HeldRule({ view, seat, picks, result }: Props & { result: RuleResult }): JSX.Element {
  const { names, poker, language } = useWords();
  const say = useSay();
  const [isExplained, setExplained] = useState(false);
  const { rule, points, parts } = result;
  const card = ruleCard(useDeck(), rule);
  const button = picks.button(things.rule(rule));
  const isUsed = picks.picked.length === 0 || picks.picked[0] === things.rule(rule);
  const ownVerb = isUsed ? poker.use : poker.giveUp;
  const verb = seat === ME ? ownVerb : poker.takeFrom(names[seat]);
  // Outside a turn, the first pick is made in the move bar.
  const isOffered = button.isLegal && (view.phase === 'turn' || !isUsed);
  return (
    <li>
      {card.score && (
        <button
          type="button"
          class="points"
          title={poker.why}
          aria-expanded={isExplained}
          onClick={() => setExplained(!isExplained)}
        >
          {points}
        </button>
      )}
      <div class={button.isHinted && !isOffered ? 'hinted' : ''}>
        <Rule id={rule} />
        {parts.map((part, index) => (
          <Groups key={index} {...part} />
        ))}
        {isExplained && <p class="note">{say(describeScore, result)}</p>}
        {(isOffered || button.isPicked) && (
          <MoveButton class="pick" label={`${verb}: ${ruleName(card, language)}`} {...button}>
            {verb}
          </MoveButton>
        )}
      </div>
    </li>
  );
}

const MOVES = ['card-taken', 'rule-taken', 'rule-used', 'rule-given'];

export function Seat(props: Props & { score: PlayerResult }): JSX.Element {
  const { view, history, seat, score } = props;
  const words = useWords();
  const say = useSay();
  const lastMove = history
    .flatMap(({ events }) => events)
    .findLast((event) => MOVES.includes(event.type) && 'player' in event && event.player === seat);
  return (
    <section class={seat === view.currentPlayer ? 'panel seat current' : 'panel seat'}>
      <div class="row heading">
        <h2>{words.names[seat]}</h2>
        {!view.outcome && seat === view.startPlayer && <small>{words.poker.starts}</small>}
        {view.skipped.includes(seat) && <small>{words.poker.skipped}</small>}
        {view.outcome?.winners.includes(seat) && <b>★ {words.poker.winner}</b>}
        <b class="tag total">{words.poker.points(score.total)}</b>
      </div>
      {seat !== ME && lastMove && <small>{say(describeEvent, lastMove)}</small>}
      <div class="holding">
        <Field {...props} />
        {score.rules.length === 0 ? (
          <small>{words.poker.noRules}</small>
        ) : (
          <ul>
            {score.rules.map((result) => (
              <HeldRule key={result.rule} {...props} result={result} />
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
