// A move is made by picking things on the board, one after another: a rule, then a card, then a cell.
// Which things can be picked follows from the legal actions alone, so no rule of the game is written here.
import { useState } from 'preact/hooks';
import type { Action, Cell, Choice, HouseTypes } from 'tablerules/rule-making-poker';
import type { MoveProps } from '../move-button.js';
import type { BoardProps } from '../table.js';
import type { Words } from '../words/en.js';

interface Step {
  /** What is picked: a card, a rule, a cell, a seat, or `'pass'`. */
  thing: string;
  /** Which part of the action that is, for the prompt. */
  part?: keyof Words['poker']['pick'];
}

interface Move {
  action: Action;
  steps: Step[];
}

export function cellName({ row, col }: Cell): string {
  return `cell ${row} ${col}`;
}

export function seatName(seat: number): string {
  return `seat ${seat}`;
}

function stepsOfChoice(choice: Choice): Step[] {
  const steps: Step[] = [];
  if ('ownRule' in choice) steps.push({ thing: choice.ownRule, part: 'ownRule' });
  if ('theirRule' in choice) steps.push({ thing: choice.theirRule, part: 'theirRule' });
  if ('ownCard' in choice) steps.push({ thing: choice.ownCard, part: 'ownCard' });
  if ('otherCard' in choice) steps.push({ thing: choice.otherCard, part: 'otherCard' });
  if ('openCard' in choice) steps.push({ thing: choice.openCard, part: 'openCard' });
  if ('row' in choice) steps.push({ thing: cellName(choice), part: 'cell' });
  return steps;
}

function stepsOf(action: Action): Step[] {
  switch (action.type) {
    case 'take-card':
      return [{ thing: action.card }, { thing: cellName(action), part: 'cell' }];
    case 'take-rule':
      return [{ thing: action.rule }];
    case 'use-rule':
      return [{ thing: action.rule }, ...stepsOfChoice(action.choice)];
    case 'give-rule':
      return [{ thing: seatName(action.to) }];
    case 'pass':
      return [{ thing: 'pass' }];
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
  /** The props of the button for a thing. If it cannot be picked, `attempt` is played, to learn why not. */
  button(thing: string, attempt?: Action): MoveProps;
  cancel(): void;
}

export function usePicks({ game, view, hint, play }: BoardProps<HouseTypes>): Picks {
  // Picks belong to one position, and are forgotten with it.
  const [stored, store] = useState({ view, picked: [] as string[] });
  const picked = stored.view === view ? stored.picked : [];
  const moves = view.legalActions
    .flatMap(inEitherOrder)
    .map((action) => ({ action, steps: stepsOf(action) }));

  function pick(things: string[]): void {
    store({ view, picked: things });
  }

  function beginningWith(things: string[]): Move[] {
    return moves.filter(({ steps }) => things.every((thing, index) => steps[index]?.thing === thing));
  }

  const open = beginningWith(picked);

  function comesNext(thing: string): Move | undefined {
    return open.find(({ steps }) => steps[picked.length].thing === thing);
  }

  /** A person may change their mind and begin another move, as long as that press does not also complete it. */
  function beginsLongMove(thing: string): boolean {
    return beginningWith([thing]).some(({ steps }) => steps.length > 1);
  }

  function press(thing: string, attempt?: Action): void {
    const move = comesNext(thing);
    if (move?.steps.length === picked.length + 1) play(move.action);
    else if (move) pick([...picked, thing]);
    else if (picked.includes(thing)) pick(picked.slice(0, picked.indexOf(thing)));
    else if (beginsLongMove(thing)) pick([thing]);
    else if (attempt && game.checkAction(view, attempt) !== null) play(attempt);
  }

  const hinted = hint ? stepsOf(hint).map(({ thing }) => thing) : [];
  return {
    picked,
    part: open[0]?.steps[picked.length].part,
    actions: open.map(({ action }) => action),
    button: (thing, attempt) => ({
      isLegal: comesNext(thing) !== undefined,
      isAlternative: beginsLongMove(thing),
      isPicked: picked.includes(thing),
      isHinted: hinted.includes(thing),
      onPress: () => press(thing, attempt),
    }),
    cancel: () => pick([]),
  };
}
