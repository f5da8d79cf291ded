// Random play of both games through boardgame.io, with a client for each seat.
// npx tsx docs/examples/boardgame-io/play.cts
import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import { createRandom, type Game, ruleMakingPoker, voodooPrince } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { toBoardgame } from './game.cjs';

function play(rules: Game): void {
  const game = toBoardgame(rules);
  const random = createRandom('bots');
  for (const playerID of ['0', '1', '2']) {
    const client = Client({ game, numPlayers: 3, playerID, multiplayer: Local(), debug: false });
    let answered = -1;
    client.subscribe((state) => {
      if (!state || state._stateID === answered || state.ctx.currentPlayer !== playerID) return;
      answered = state._stateID;
      const { view } = state.G;
      if (state.ctx.gameover) console.log(rules.id, JSON.stringify(state.ctx.gameover));
      else setImmediate(() => (view ? client.moves.play(randomBot(view, random)) : client.moves.deal()));
    });
    client.start();
  }
}

play(voodooPrince);
play(ruleMakingPoker);
