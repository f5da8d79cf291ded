// Any game of tablerules as a game of boardgame.io 0.50. This is CommonJS, since Node cannot import that package as ESM.
import type { Game as Boardgame, Ctx } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import { createRandom, type Game, type GameTypes, randomSeed, type Seat } from 'tablerules';
import { type Bot, randomBot } from 'tablerules/bots';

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
    return error instanceof Error ? error.message : String(error);
  }
}

/** A spectator has no id, and Number(null) would be seat 0. A client can also name a seat that is not there. */
function seatOf({ playOrder }: Ctx, playerID: string | null): Seat | null {
  return playerID && playOrder.includes(playerID) ? Number(playerID) : null;
}

/** `standIn` plays the seats that have forfeited, which only a game from `withForfeits` has. */
export function toBoardgame<T extends GameTypes>(
  game: Game<T>,
  standIn: Bot<T> = randomBot,
): Boardgame<Table<T>> {
  const random = createRandom(randomSeed());
  const hasForfeited = (state: T['state'], seat: Seat): boolean =>
    Boolean(game.acceptsForfeits && game.view(state, null).forfeited?.includes(seat));

  /** Plays a seat's action, and then the stand-in's, until a player must decide. */
  function act({ secret }: Table<T>, seat: Seat | null, action: object): Table<T> | typeof INVALID_MOVE {
    if (!secret || seat === null || hasForfeited(secret, seat)) return INVALID_MOVE;
    const events: T['event'][] = [];
    let result = game.step(secret, { ...action, player: seat });
    while (result.ok) {
      const { state } = result;
      events.push(...result.events);
      const next = game.currentPlayer(state);
      if (next === null || !hasForfeited(state, next)) return { secret: state, events };
      result = game.step(state, standIn(game.view(state, next), random));
    }
    return INVALID_MOVE;
  }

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
        move: ({ G, ctx, playerID }, action: object) => act(G, seatOf(ctx, playerID), action),
      },
      forfeit: {
        client: false,
        // A player may resign whatever has happened meanwhile. Any other move from an old screen is dropped.
        ignoreStaleStateID: true,
        move: ({ G, ctx, playerID }) => act(G, seatOf(ctx, playerID), { type: 'forfeit' }),
      },
    },
    turn: {
      // Forfeits and early actions come out of turn, so every seat may send a move, and the game judges it.
      activePlayers: ActivePlayers.ALL,
      // One move is one turn of boardgame.io. Its `maxMoves` would count only those of the current player.
      onMove: ({ events }) => events.endTurn(),
      order: { first: () => 0, next: ({ G }) => (G.secret && game.currentPlayer(G.secret)) ?? 0 },
    },
    playerView: ({ G, ctx, playerID }) => ({
      view: G.secret ? game.view(G.secret, seatOf(ctx, playerID)) : null,
      events: G.events,
    }),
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
