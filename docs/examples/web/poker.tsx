import { useState } from 'preact/hooks';
import { type Action, type Card, ruleMakingPoker as game, type Types } from 'tablerules/rule-making-poker';
import { describeAction } from 'tablerules/text';
import { LABELS } from './labels.js';
import { type BoardProps, ME } from './match.js';
import { Face, Field, Groups, Rule } from './poker-parts.js';

/** An ability can have a hundred choices, so they go in a list. Gifts and passes are buttons. */
function OtherActions({ view, language, play }: BoardProps<Types>) {
  const t = LABELS[language];
  const [picked, pick] = useState(0);
  const label = (action: Action): string => describeAction(action, language, { names: t.names });
  const uses = view.legalActions.filter(({ type }) => type === 'use-rule');
  return (
    <div class="row">
      {uses.length > 0 && (
        <>
          <select
            aria-label={t.abilities}
            value={picked}
            onChange={(event) => pick(event.currentTarget.selectedIndex)}
          >
            {uses.map((action, index) => (
              <option key={index} value={index}>
                {label(action)}
              </option>
            ))}
          </select>
          <button type="button" class="legal" onClick={() => play(uses[picked])}>
            {t.use}
          </button>
        </>
      )}
      {view.legalActions
        .filter(({ type }) => type === 'give-rule' || type === 'pass')
        .map((action) => (
          <button type="button" key={label(action)} class="legal" onClick={() => play(action)}>
            {label(action)}
          </button>
        ))}
    </div>
  );
}

export function PokerBoard(props: BoardProps<Types>) {
  const { view, language, play } = props;
  const t = LABELS[language];
  const [picked, pick] = useState<Card | null>(null);
  const card = view.openCards.find((open) => open === picked) ?? view.openCards[0];
  const takes = view.legalActions.filter((action) => action.type === 'take-card');
  const mayTakeRule = view.legalActions.some(({ type }) => type === 'take-rule');
  return (
    <>
      <OtherActions key={view.ply} {...props} />
      <h2>
        {t.round} {view.round} · {t.openRules} <small>{t.left(view.rulesLeft)}</small>
      </h2>
      <div class="columns narrow">
        {view.openRules.map((rule) => (
          <button
            type="button"
            key={rule}
            class={mayTakeRule ? 'legal' : ''}
            onClick={() => play({ type: 'take-rule', player: ME, rule })}
          >
            <Rule id={rule} language={language} />
          </button>
        ))}
      </div>
      <h2>
        {t.openCards} <small>{t.left(view.cardsLeft)}</small>
      </h2>
      <div class="row">
        {view.openCards.map((open) => (
          <button
            type="button"
            key={open}
            class={takes.length > 0 ? 'card legal' : 'card'}
            aria-pressed={open === card}
            onClick={() => pick(open)}
          >
            <Face card={open} language={language} />
          </button>
        ))}
      </div>
      <div class="columns">
        {game.score(view).map(({ total, rules }, seat) => (
          <section key={seat} class={seat === view.currentPlayer ? 'seat current' : 'seat'}>
            <h2>
              {t.names[seat]}: {total}
            </h2>
            <Field
              field={view.fields[seat]}
              language={language}
              legal={takes}
              place={
                seat === ME && card
                  ? (cell) => play({ type: 'take-card', player: ME, card, ...cell })
                  : undefined
              }
            />
            <ul>
              {rules.map(({ rule, points, parts }) => (
                <li key={rule}>
                  <output>{points}</output>
                  <div>
                    <Rule id={rule} language={language} />
                    {parts.map((part, index) => (
                      <Groups key={index} {...part} />
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
