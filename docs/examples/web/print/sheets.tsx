// A deck as sheets of cards to cut out. The deck's words are only ever text nodes, so markup in them does nothing.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Deck, type RuleCard, ruleColor } from 'tablerules/rule-making-poker';
import { ruleName } from 'tablerules/text';
import { ruleLines, SHAPES } from '../poker/cards.js';
import { useWords } from '../words/index.js';
import { fitAll } from './fit.js';

const CARDS_ON_SHEET = 9;

function PrintedCard({ rule }: { rule: RuleCard }): JSX.Element {
  const { language, print } = useWords();
  const color = ruleColor(rule);
  const { effect, text } = ruleLines(rule, language);
  return (
    <article class="cut">
      <div class={`printed ${color}`}>
        <p class="kind">
          <span aria-hidden="true">{SHAPES[color]}</span> {print.colors[color]}
        </p>
        <div class="room">
          <div class="content">
            <h3 dir="auto">{ruleName(rule, language)}</h3>
            <p dir="auto">{effect}</p>
            {text && (
              <p dir="auto">
                <i>{text}</i>
              </p>
            )}
            <small>{rule.id}</small>
          </div>
        </div>
      </div>
    </article>
  );
}

export function Sheets({ deck, onClose }: { deck: Deck; onClose(): void }): JSX.Element {
  const words = useWords();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => main.current?.querySelector('h2')?.focus(), []);
  useLayoutEffect(
    () => fitAll([...(main.current?.querySelectorAll<HTMLElement>('.content') ?? [])]),
    [deck, words],
  );

  const sheets = Array.from({ length: Math.ceil(deck.rules.length / CARDS_ON_SHEET) }, (_, sheet) =>
    deck.rules.slice(sheet * CARDS_ON_SHEET, (sheet + 1) * CARDS_ON_SHEET),
  );
  return (
    <main ref={main} class="print">
      <div class="panel screen-only">
        <h2 id="print-title" tabIndex={-1}>
          {words.print.title}: {deck.id}
        </h2>
        <p>{words.print.how}</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => print()}>
            {words.print.print}
          </button>
          <button type="button" onClick={onClose}>
            {words.print.back}
          </button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="sheets" aria-labelledby="print-title" tabIndex={0}>
        {sheets.map((rules) => (
          <div key={rules[0].id} class="sheet">
            {rules.map((rule) => (
              <PrintedCard key={rule.id} rule={rule} />
            ))}
          </div>
        ))}
      </section>
    </main>
  );
}
