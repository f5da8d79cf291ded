// A Redux Toolkit slice around `step`. The store holds the whole state, so it suits play on one device.
import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Fault, Seat } from 'tablerules';
import {
  type Action,
  type Event,
  voodooPrince as game,
  type Options,
  type State,
} from 'tablerules/voodoo-prince';

interface Table {
  readonly state: State | null;
  readonly log: readonly Event[];
  readonly fault: Fault | null;
}

const initialState: Table = { state: null, log: [], fault: null };

export const table = createSlice({
  name: 'table',
  initialState,
  reducers: {
    // The seed comes with the action, so that the reducer stays pure.
    dealt: (_, { payload }: PayloadAction<Options>) => ({ ...initialState, state: game.setup(payload) }),
    played(draft, { payload }: PayloadAction<Action>): Table {
      if (draft.state === null) return draft;
      // `step` takes the draft as it is, and returns nothing that points into it.
      const result = game.step(draft.state, payload);
      return result.ok
        ? { state: result.state, log: [...draft.log, ...result.events], fault: null }
        : { ...draft, fault: result.error };
    },
  },
  selectors: {
    // `view` makes a new object each time, so it is memoised.
    selectView: createSelector(
      [({ state }: Table) => state, (_: Table, seat: Seat | null) => seat],
      (state, seat) => state && game.view(state, seat),
    ),
  },
});
