import type { JSX } from 'preact';
import { describeAction, describeStatus } from 'tablerules/text';
import type { Action, Types } from 'tablerules/voodoo-prince';
import { ME } from '../games.js';
import type { BoardProps, Look } from '../look.js';
import { MoveButton, type MoveProps } from '../move-button.js';
import { useSay, useWords } from '../words/index.js';
import { ColorName, Face } from './cards.js';
import { ScoreSheet } from './score-sheet.js';
import { Felt, LastReason, LastTrick, ThisTrick } from './tricks.js';

function Board(props: BoardProps<Types>): JSX.Element {
  const { game, view, hint, play } = props;
  const words = useWords();
  const trumps = view.legalActions.filter((action) => action.type === 'choose-trump');

  function move(action: Action): MoveProps {
    return {
      isLegal: game.checkAction(view, action) === null,
      isHinted: hint !== undefined && describeAction(hint) === describeAction(action),
      onPress: () => play(action),
    };
  }

  return (
    <div class="voodoo">
      <Felt view={view}>
        {trumps.length > 0 ? (
          <div class="row trumps">
            {trumps.map((action) => (
              <MoveButton
                key={action.color}
                class="trump"
                label={describeAction(action, words.language)}
                {...move(action)}
              >
                <ColorName color={action.color} />
              </MoveButton>
            ))}
          </div>
        ) : (
          <ThisTrick view={view} />
        )}
        <LastReason view={view} />
      </Felt>
      <section class="hand">
        <h2>{words.voodoo.hand}</h2>
        <div class="row">
          {view.hand.map((card) => (
            <MoveButton key={card} class="card" {...move({ type: 'play-card', player: ME, card })}>
              <Face card={card} view={view} />
            </MoveButton>
          ))}
        </div>
      </section>
      <LastTrick {...props} />
      <ScoreSheet view={view} />
    </div>
  );
}

function Status({ view }: BoardProps<Types>): JSX.Element {
  return <>{useSay()(describeStatus, view)}</>;
}

export const voodooLook: Look<Types> = {
  Board,
  Status,
  help: (view, { help }) => help.voodoo(view),
};
