import type { ComponentChildren, JSX } from 'preact';
import { describeEvent } from 'tablerules/text';
import type { Types, View } from 'tablerules/voodoo-prince';
import { ME } from '../games.js';
import type { BoardProps } from '../look.js';
import { useSay, useWords } from '../words/index.js';
import { Face, Trump } from './cards.js';

/** The middle of the table, with the round and its trump. */
export function Felt({ view, children }: { view: View; children: ComponentChildren }): JSX.Element {
  const words = useWords();
  const { targetScore } = view.houseRules;
  return (
    <section class="felt this-trick">
      <div class="row heading">
        <h2>{words.round(view.round)}</h2>
        <small>{targetScore === null ? `/ ${view.options.rounds}` : words.voodoo.target(targetScore)}</small>
        {view.phase !== 'choose-trump' && <Trump color={view.trump} />}
      </div>
      {children}
    </section>
  );
}

/** A place for each seat's card. */
export function ThisTrick({ view }: { view: View }): JSX.Element {
  const words = useWords();
  // A finished trick lies there until a bot leads the next, so that its last card is seen.
  const isBetweenTricks = view.trick.length === 0 && view.currentPlayer !== ME;
  const finished = isBetweenTricks ? view.finishedTricks.at(-1) : undefined;
  const plays = finished?.plays ?? view.trick;
  return (
    <div class="row plays">
      {view.tricksWon.map((tricks, seat) => {
        const card = plays.find(({ player }) => player === seat)?.card;
        return (
          <figure key={seat} class={seat === finished?.winner ? 'won' : ''}>
            <small>{seat === plays[0]?.player && words.voodoo.led}</small>
            {card ? <Face card={card} view={view} /> : <span class="face empty" />}
            <figcaption>
              <b>{words.names[seat]}</b>
              <br />
              {view.out[seat] ? words.voodoo.out(tricks) : words.voodoo.won(tricks, view.tricksToGoOut)}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}

/** Who won the last trick, and why. It is for a phone, where the panel that says so is out of sight. */
export function LastReason({ view }: { view: View }): JSX.Element {
  const say = useSay();
  const trick = view.lastTrick;
  return <p class="last-reason">{trick && say(describeEvent, { type: 'trick-won', ...trick })}</p>;
}

const ENDINGS = ['trick-won', 'went-out', 'round-scored'];

/** It may be from the round before, so it shows its own round and trump. */
export function LastTrick({ view, history }: BoardProps<Types>): JSX.Element | null {
  const words = useWords();
  const say = useSay();
  const trick = view.lastTrick;
  // The move that finished it also says who went out, and what the round came to.
  const move = history.findLast(({ events }) => events.some(({ type }) => type === 'trick-won'));
  if (!trick || !move) return null;
  return (
    <section class="panel last-trick">
      <div class="row heading">
        <h2>{words.voodoo.lastTrick}</h2>
        <small>{words.round(trick.round)}</small>
        <Trump color={trick.trump} />
      </div>
      <div class="row plays">
        {trick.plays.map(({ player, card }) => (
          <figure key={card} class={player === trick.winner ? 'won' : ''}>
            <Face card={card} view={view} />
            <figcaption>{words.names[player]}</figcaption>
          </figure>
        ))}
      </div>
      {move.events
        .filter(({ type }) => ENDINGS.includes(type))
        .map((event) => (
          <p key={event.type}>{say(describeEvent, event)}</p>
        ))}
    </section>
  );
}
