// A move is made by picking things on the board, one after another: a rule, then a card, then a cell.
// Which things can be picked follows from the legal actions alone, so no rule of the game is written here.
import type { Action, Card, Cell, Choice, Types } from 'tablerules/rule-making-poker';
import type { BoardProps } from '../look.js';
import type { MoveProps } from '../move-button.js';
import type { Words } from '../words/en.js';
import { useWords } from '../words/index.js';

/** The name of each thing that can be picked. A deck may call a rule anything, so each kind has a prefix. */
export const things = {
  card: (card: Card) => `card ${card}`,
  rule: (id: string) => `rule ${id}`,
  cell: ({ row, col }: Cell) => `cell ${row} ${col}`,
  seat: (seat: number) => `seat ${seat}`,
  pass: 'pass',
};

interface Step {
  thing: string;
  /** Which part of the action that is, for the prompt. */
  part?: keyof Words['poker']['pick'];
}

interface Move {
  action: Action;
  steps: Step[];
}

function stepsOfChoice(choice: Choice): Step[] {
  const steps: Step[] = [];
  if ('ownRule' in choice) steps.push({ thing: things.rule(choice.ownRule), part: 'ownRule' });
  if ('theirRule' in choice) steps.push({ thing: things.rule(choice.theirRule), part: 'theirRule' });
  if ('discardedRule' in choice)
    steps.push({ thing: things.rule(choice.discardedRule), part: 'discardedRule' });
  if ('ownCard' in choice) steps.push({ thing: things.card(choice.ownCard), part: 'ownCard' });
  if ('theirCard' in choice) steps.push({ thing: things.card(choice.theirCard), part: 'theirCard' });
  if ('otherCard' in choice) steps.push({ thing: things.card(choice.otherCard), part: 'otherCard' });
  if ('openCard' in choice) steps.push({ thing: things.card(choice.openCard), part: 'openCard' });
  if ('row' in choice) steps.push({ thing: things.cell(choice), part: 'cell' });
  if ('seat' in choice) steps.push({ thing: things.seat(choice.seat), part: 'seat' });
  return steps;
}

function stepsOf(action: Action): Step[] {
  switch (action.type) {
    case 'take-card':
      return [{ thing: things.card(action.card) }, { thing: things.cell(action), part: 'cell' }];
    case 'take-rule':
      return [{ thing: things.rule(action.rule) }];
    case 'use-rule':
      return [{ thing: things.rule(action.rule) }, ...stepsOfChoice(action.choice)];
    case 'give-rule':
      return [{ thing: things.seat(action.to) }];
    case 'pass':
      return [{ thing: things.pass }];
  }
}

/** The library lists each swap once, but a person may pick either card first. */
function inEitherOrder(action: Action): Action[] {
  if (action.type !== 'use-rule' || action.choice.kind !== 'swap-cards') return [action];
  const { kind, ownCard, otherCard } = action.choice;
  return [action, { ...action, choice: { kind, ownCard: otherCard, otherCard: ownCard } }];
}

export interface Picks {
  picked: string[];
  /** What the next pick is for. It is not set before the first. */
  part: Step['part'];
  /** The legal actions that begin with what is picked. */
  actions: Action[];
  /**
   * The props of the button for a thing. If it cannot be picked, the banner says why: `why` is that sentence, or an
   * action for the library to refuse.
   */
  button(thing: string, why?: Action | string): MoveProps;
}

export function usePicks({ game, view, hint, picked, pick, play, refuse }: BoardProps<Types>): Picks {
  const words = useWords();
  const moves = view.legalActions
    .flatMap(inEitherOrder)
    .map((action) => ({ action, steps: stepsOf(action) }));

  function beginningWith(start: string[]): Move[] {
    return moves.filter(({ steps }) => start.every((thing, index) => steps[index]?.thing === thing));
  }

  const open = beginningWith(picked);

  function comesNext(thing: string): Move | undefined {
    return open.find(({ steps }) => steps[picked.length].thing === thing);
  }

  /** A person may change their mind and begin another move, as long as that press does not also complete it. */
  function beginsLongMove(thing: string): boolean {
    return beginningWith([thing]).some(({ steps }) => steps.length > 1);
  }

  function press(thing: string, why?: Action | string): void {
    const move = comesNext(thing);
    if (move?.steps.length === picked.length + 1) play(move.action);
    else if (move) pick([...picked, thing]);
    else if (picked.includes(thing)) pick(picked.slice(0, picked.indexOf(thing)));
    else if (beginsLongMove(thing)) pick([thing]);
    else if (typeof why === 'string') refuse(why);
    else if (why && game.checkAction(view, why) !== null) play(why);
    else refuse(words.poker.finishFirst);
  }

  const hinted = hint ? stepsOf(hint).map(({ thing }) => thing) : [];
  return {
    picked,
    part: open[0]?.steps[picked.length].part,
    actions: open.map(({ action }) => action),
    button: (thing, why) => ({
      isLegal: comesNext(thing) !== undefined,
      isAlternative: beginsLongMove(thing),
      isPicked: picked.includes(thing),
      isHinted: hinted.includes(thing),
      onPress: () => press(thing, why),
    }),
  };
}
