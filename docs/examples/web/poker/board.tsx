import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Action, type Card, scoreTable, type Types, type View } from 'tablerules/rule-making-poker';
import { describeCard, describeStatus, ruleName } from 'tablerules/text';
import { ME, poker } from '../games.js';
import type { BoardProps, Look } from '../look.js';
import { MoveButton } from '../move-button.js';
import { useSay, useWords } from '../words/index.js';
import { Face, Rule, ruleCard, useDeck } from './cards.js';
import { MoveBar } from './move-bar.js';
import { type Picks, things, usePicks } from './picks.js';
import { Seat } from './seat.js';
import { SeizeBar } from './seize-bar.js';

const FULL_FIELD = 16;

/** The rules and cards that can be taken. */
function Offers({ view, picks }: { view: View; picks: Picks }): JSX.Element {
  const words = useWords();

  function whyNot(card: Card): Action | string | undefined {
    if (picks.picked.length > 0) return undefined;
    if (view.fields[ME].length === FULL_FIELD) return words.poker.fieldIsFull;
    return { type: 'take-card', player: ME, card, row: 0, col: 0 };
  }

  return (
    <section class="felt">
      <div class="offer">
        <div class="row heading">
          <h2>{words.poker.openRules}</h2>
          <small>{words.poker.left(view.rulesLeft)}</small>
          {!view.clockwise && <small>↺ {words.poker.reversed}</small>}
          {view.reversesAfterRound && <small>⇄ {words.poker.reverses}</small>}
          <span class="tag">{words.round(view.round)}</span>
        </div>
        <div class="open-rules">
          {view.openRules.map((rule) => (
            <MoveButton
              key={rule}
              {...picks.button(things.rule(rule), { type: 'take-rule', player: ME, rule })}
            >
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
            <MoveButton key={card} class="card" {...picks.button(things.card(card), whyNot(card))}>
              <Face card={card} />
            </MoveButton>
          ))}
        </div>
      </div>
    </section>
  );
}

/** The discarded rules that an ability can take. They are shown only while they can be picked, or one is hinted. */
function Discards({ view, picks }: { view: View; picks: Picks }): JSX.Element | null {
  const words = useWords();
  const offered = view.discardedRules
    .map((rule) => ({ rule, button: picks.button(things.rule(rule)) }))
    .filter(({ button }) => button.isLegal || button.isHinted);
  if (offered.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.poker.discardedRules}</h2>
      <div class="open-rules">
        {offered.map(({ rule, button }) => (
          <MoveButton key={rule} {...button}>
            <Rule id={rule} />
          </MoveButton>
        ))}
      </div>
    </section>
  );
}

function Board(props: BoardProps<Types>): JSX.Element {
  const { view } = props;
  const picks = usePicks(props);
  const deck = useDeck();
  const scores = useMemo(() => {
    const rulesOf = (seat: number) => view.rules[seat].map((id) => ruleCard(deck, id));
    return scoreTable(view.fields.map((field, seat) => ({ field, rules: rulesOf(seat) })));
  }, [view]);
  return (
    <div class="poker">
      <SeizeBar {...props} />
      <MoveBar view={view} picks={picks} />
      {!view.outcome && <Offers view={view} picks={picks} />}
      <div class="seats">
        {scores.map((score, seat) => (
          <Seat key={seat} {...props} seat={seat} score={score} picks={picks} />
        ))}
      </div>
      <Discards view={view} picks={picks} />
    </div>
  );
}

/** In the middle of a move, it names the card or ability, and says what to pick next. */
function Status(props: BoardProps<Types>): JSX.Element {
  const { view } = props;
  const words = useWords();
  const say = useSay();
  const deck = useDeck();
  const { part, actions } = usePicks(props);
  // The game may be asking another holder, but the turn at stake is that of `view.turn`.
  if (poker.seizure?.(view)) return <>{words.poker.aboutToPlay(words.names[view.turn])}</>;
  if (!part) return <>{say(describeStatus, view)}</>;
  const [action] = actions;
  return (
    <>
      <b>
        {action.type === 'use-rule' && ruleName(ruleCard(deck, action.rule), words.language)}
        {action.type === 'take-card' && describeCard(action.card, words.language)}:
      </b>{' '}
      {words.poker.pick[part]}
    </>
  );
}

export const pokerLook: Look<Types> = { Board, Status, help: (view, { help }) => help.poker(view) };
