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

  let format: number | undefined;
  /** The state in `G`. boardgame.io's database may hold one from an older release, which `load` brings up to date. */
  function stateIn({ secret }: Table<T>, ctx: Ctx): T['state'] | null {
    if (!secret) return null;
    format ??= game.setup({ players: ctx.numPlayers, seed: 0 }).format;
    return secret.format === format ? secret : game.load(secret);
  }

  /** Plays a seat's action, and then the stand-in's, until a player must decide. */
  function act(secret: T['state'] | null, seat: Seat | null, action: object): Table<T> | typeof INVALID_MOVE {
    if (!secret || seat === null) return INVALID_MOVE;
    // Only a stored match of an older release can be waiting for a seat that has forfeited. That seat may move it on.
    if (hasForfeited(secret, seat) && seat !== game.currentPlayer(secret)) return INVALID_MOVE;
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
        move: ({ G, ctx, playerID }, action: object) => act(stateIn(G, ctx), seatOf(ctx, playerID), action),
      },
      forfeit: {
        client: false,
        // A player may resign whatever has happened meanwhile. Any other move from an old screen is dropped.
        ignoreStaleStateID: true,
        move: ({ G, ctx, playerID }) => act(stateIn(G, ctx), seatOf(ctx, playerID), { type: 'forfeit' }),
      },
    },
    turn: {
      // Forfeits and early actions come out of turn, so every seat may send a move, and the game judges it.
      activePlayers: ActivePlayers.ALL,
      // One move is one turn of boardgame.io. Its `maxMoves` would count only those of the current player.
      onMove: ({ events }) => events.endTurn(),
      order: {
        first: () => 0,
        next({ G, ctx }) {
          const state = stateIn(G, ctx);
          return (state && game.currentPlayer(state)) ?? 0;
        },
      },
    },
    playerView({ G, ctx, playerID }) {
      const state = stateIn(G, ctx);
      return { view: state && game.view(state, seatOf(ctx, playerID)), events: G.events };
    },
    endIf({ G, ctx }) {
      const state = stateIn(G, ctx);
      const outcome = state && game.outcome(state);
      if (!outcome) return undefined;
      return outcome.winners.length === 1
        ? { outcome, winner: String(outcome.winners[0]) }
        : { outcome, draw: true };
    },
    // boardgame.io hands its local bots the whole G, so they can cheat. Those of tablerules/bots cannot.
    ai: {
      enumerate(G, ctx) {
        const state = stateIn(G, ctx);
        if (!state) return [{ move: 'deal' }];
        return game.legalActions(state).map((action) => ({ move: 'play', args: [action] }));
      },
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
