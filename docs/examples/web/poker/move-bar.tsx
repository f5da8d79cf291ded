// A bar at the foot of the screen, for the moves that have no place on the board.
import type { JSX } from 'preact';
import type { View } from 'tablerules/rule-making-poker';
import { describeAction } from 'tablerules/text';
import { MoveButton } from '../move-button.js';
import { useWords } from '../words/index.js';
import { type Picks, things } from './picks.js';

export function MoveBar({ view, picks }: { view: View; picks: Picks }): JSX.Element | null {
  const { poker, names, language } = useWords();

  const buttons = picks.actions.flatMap((action) => {
    if (action.type === 'give-rule')
      return { thing: things.seat(action.to), text: poker.giveTo(names[action.to]) };
    if (action.type === 'pass') return { thing: things.pass, text: describeAction(action, language) };
    if (action.type === 'use-rule' && 'seat' in action.choice && picks.part === 'seat') {
      return { thing: things.seat(action.choice.seat), text: names[action.choice.seat] };
    }
    return [];
  });
  // Outside a turn, the game asks about one rule.
  const use = picks.actions.find((action) => action.type === 'use-rule');
  if (use && view.phase !== 'turn' && picks.picked.length === 0) {
    buttons.unshift({
      thing: things.rule(use.rule),
      text: view.phase === 'interrupt' ? poker.seize : poker.use,
    });
  }

  if (buttons.length === 0) return null;
  return (
    <div class="move-bar row">
      {buttons.map(({ thing, text }) => (
        <MoveButton key={thing} {...picks.button(thing)}>
          {text}
        </MoveButton>
      ))}
    </div>
  );
}
