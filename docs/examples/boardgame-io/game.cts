// Any game of tablerules as a game of boardgame.io 0.50. This is CommonJS, since Node cannot import that package as ESM.
import type { Game as Boardgame } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { type Game, type GameTypes, randomSeed } from 'tablerules';

/** The server's `G` has `secret`. A client's has `view` in its place. Both are `null` before the deal. */
export interface Table<T extends GameTypes> {
  secret?: T['state'] | null;
  view?: T['view'] | null;
  events: readonly T['event'][];
}

/** Why the game cannot be played by this many, or `undefined` if it can. */
function whyNotFor(game: Game, players: number): string | undefined {
  try {
    game.setup({ players, seed: 0 });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function toBoardgame<T extends GameTypes>(game: Game<T>): Boardgame<Table<T>> {
  return {
    name: game.id,
    // The lobby takes any number of players, and so does a client that makes a match by joining it.
    validateSetupData: (_, players) => whyNotFor(game, players),
    // Every client is sent this state unfiltered, with the seed of the random plugin. So the deal is a move.
    setup: () => ({ secret: null, events: [] }),
    // Without `client: false`, a client would also run each move on its filtered G.
    moves: {
      deal: {
        client: false,
        move({ G, ctx }) {
          // A move that throws ends the server, and a local client never calls `validateSetupData`.
          if (G.secret || whyNotFor(game, ctx.numPlayers)) return INVALID_MOVE;
          return { secret: game.setup({ players: ctx.numPlayers, seed: randomSeed() }), events: [] };
        },
      },
      play: {
        client: false,
        move({ G, playerID }, action: object) {
          const result = G.secret && game.step(G.secret, { ...action, player: Number(playerID) });
          return result?.ok ? { secret: result.state, events: result.events } : INVALID_MOVE;
        },
      },
    },
    // One move is one turn of boardgame.io, and the same seat may get the next.
    turn: {
      maxMoves: 1,
      order: { first: () => 0, next: ({ G }) => (G.secret && game.currentPlayer(G.secret)) ?? 0 },
    },
    // A spectator has no id, and Number(null) would be seat 0. A client can also name a seat that is not there.
    playerView({ G, ctx, playerID }) {
      const seat = playerID && ctx.playOrder.includes(playerID) ? Number(playerID) : null;
      return { view: G.secret ? game.view(G.secret, seat) : null, events: G.events };
    },
    endIf({ G }) {
      const outcome = G.secret && game.outcome(G.secret);
      if (!outcome) return undefined;
      return outcome.winners.length === 1
        ? { outcome, winner: String(outcome.winners[0]) }
        : { outcome, draw: true };
    },
    // boardgame.io hands its local bots the whole G, so they can cheat. Those of tablerules/bots cannot.
    ai: {
      enumerate: ({ secret }) =>
        secret
          ? game.legalActions(secret).map((action) => ({ move: 'play', args: [action] }))
          : [{ move: 'deal' }],
    },
    disableUndo: true,
    // This hides the events from honest clients. The server still obeys forged ones, so it is not cheat-proof.
    events: {
      endGame: false,
      endPhase: false,
      endTurn: false,
      setPhase: false,
      endStage: false,
      setStage: false,
      pass: false,
      setActivePlayers: false,
    },
  };
}
