/** Voodoo Prince, written as the rulebook reads. It shares nothing with src/. */
export const COLORS = ['red', 'yellow', 'green', 'blue', 'purple'];

export const TABLE = {
  2: { top: 10, hand: 13, goal: 7 },
  3: { top: 10, hand: 13, goal: 4 },
  4: { top: 12, hand: 13, goal: 3 },
  5: { top: 15, hand: 14, goal: 3 },
};

export const color = (card) => card.split('-')[0];
export const rank = (card) => Number(card.split('-')[1]);

export function pack(players) {
  return COLORS.flatMap((name) => Array.from({ length: TABLE[players].top + 1 }, (_, n) => `${name}-${n}`));
}

export function trickWinner(cards, trump, players) {
  const best = cards.some((card) => color(card) === trump) ? trump : color(cards[0]);
  const doll = cards.includes(`${best}-0`) && cards.includes(`${best}-${TABLE[players].top}`);
  const highest = Math.max(...cards.filter((card) => color(card) === best).map(rank));
  const card = `${best}-${doll ? 0 : highest}`;
  return { winner: cards.indexOf(card), tricks: [5, 7].includes(rank(card)) ? 2 : 1, doll };
}

/** Yields each decision with the table as it stands, takes the action, and returns the outcome. Fills `events`. */
export function* referenceGame({ players, firstPlayer, twoPlayerScoring, firstTrump, deals }, events) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const { goal } = TABLE[players];
  const scores = seats.map(() => 0);
  const scoreSheet = [];
  let leader = firstPlayer;
  let lastTrick = null;

  for (let round = 1; round <= deals.length; round++) {
    const hands = deals[round - 1].map((hand) => pack(players).filter((card) => hand.includes(card)));
    const tricksWon = seats.map(() => 0);
    const out = seats.map(() => false);
    const points = seats.map(() => null);
    const finishedTricks = [];
    const startPlayer = leader;
    let trump = round === 1 ? firstTrump : null;
    let trick = [];
    scoreSheet.push(points);

    const ask = (player, phase, legalActions) => ({
      currentPlayer: player,
      hand: hands[player],
      handSizes: hands.map((hand) => hand.length),
      ...{ phase, legalActions, round, startPlayer, trump, trick, finishedTricks, lastTrick },
      ...{ tricksWon, out, scores, scoreSheet },
    });
    const stillIn = (from) => seats.map((step) => (from + step) % players).filter((seat) => !out[seat]);
    const score = (seat, value) => {
      points[seat] = value;
      scores[seat] += value;
    };

    if (round > 1) {
      events.push({ type: 'round-started', round, player: leader });
      const choices = COLORS.map((name) => ({ type: 'choose-trump', player: leader, color: name }));
      trump = (yield ask(leader, 'choose-trump', choices)).color;
      events.push({ type: 'trump-chosen', player: leader, color: trump });
    }

    while (stillIn(0).length > 1) {
      for (const player of stillIn(leader)) {
        const following = hands[player].filter((card) => trick[0] && color(card) === color(trick[0].card));
        const playable = following.length > 0 ? following : hands[player];
        const { card } = yield ask(
          player,
          'play',
          playable.map((one) => ({ type: 'play-card', player, card: one })),
        );
        hands[player] = hands[player].filter((held) => held !== card);
        trick.push({ player, card });
        events.push({ type: 'card-played', player, card });
      }
      const { winner, tricks, doll } = trickWinner(
        trick.map((play) => play.card),
        trump,
        players,
      );
      const { player, card } = trick[winner];
      lastTrick = { round, trump, plays: trick, winner: player, card, tricks, doll };
      finishedTricks.push(lastTrick);
      events.push({ type: 'trick-won', ...lastTrick });
      trick = [];
      tricksWon[player] += tricks;
      if (tricksWon[player] >= goal) {
        out[player] = true;
        score(
          player,
          tricksWon.filter((_, seat) => seat !== player).reduce((a, b) => a + b),
        );
        events.push({ type: 'went-out', player, tricksWon: tricksWon[player], points: points[player] });
      }
      [leader] = stillIn(player);
    }

    score(
      leader,
      players === 2 && twoPlayerScoring === 'shortfall' ? 7 - tricksWon[leader] : tricksWon[leader],
    );
    events.push({ type: 'round-scored', round, lastPlayer: leader, points, scores: [...scores] });
  }

  const outcome = { scores, winners: seats.filter((seat) => scores[seat] === Math.max(...scores)) };
  events.push({ type: 'game-ended', outcome });
  return outcome;
}
