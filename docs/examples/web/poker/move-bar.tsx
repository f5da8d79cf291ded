// A bar at the foot of the screen: what to pick next, and the moves that have no place on the board.
import type { JSX } from 'preact';
import type { HouseTypes } from 'tablerules/rule-making-poker';
import { describeAction } from 'tablerules/text';
import { poker } from '../games.js';
import { MoveButton } from '../move-button.js';
import type { BoardProps } from '../table.js';
import { useWords } from '../words/index.js';
import { type Picks, seatName } from './picks.js';

export function MoveBar({ view, play, picks }: BoardProps<HouseTypes> & { picks: Picks }): JSX.Element {
  const words = useWords();
  const seizure = poker.seizure?.(view);

  const buttons = picks.actions.flatMap((action) => {
    if (action.type === 'give-rule') {
      return { thing: seatName(action.to), text: words.poker.giveTo(words.names[action.to]) };
    }
    if (action.type === 'pass') return { thing: 'pass', text: describeAction(action, words.language) };
    return [];
  });
  // Outside a turn, the game asks about one rule.
  const use = picks.actions.find((action) => action.type === 'use-rule');
  if (use && view.phase !== 'turn' && picks.picked.length === 0) {
    buttons.unshift({
      thing: use.rule,
      text: view.phase === 'interrupt' ? words.poker.seize : words.poker.use,
    });
  }

  return (
    <div class="move-bar row">
      <p aria-live="polite">
        {picks.part && words.poker.pick[picks.part]}
        {seizure && words.poker.seizeNow}
      </p>
      {buttons.map(({ thing, text }) => (
        <MoveButton key={thing} class="" {...picks.button(thing)}>
          {text}
        </MoveButton>
      ))}
      {picks.picked.length > 0 && (
        <button type="button" onClick={picks.cancel}>
          {words.cancel}
        </button>
      )}
      {seizure && (
        <button type="button" class="seize" onClick={() => play(seizure)}>
          {words.poker.seize}
        </button>
      )}
    </div>
  );
}
