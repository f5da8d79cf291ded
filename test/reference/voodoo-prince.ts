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

/** The rules for one player count: the rulebook's, but for what the house rules change. */
export function rulesAt(players, house = {}) {
  const row = house.byPlayers?.[players] ?? {};
  return {
    low: row.lowRank ?? 0,
    top: row.topRank ?? TABLE[players].top,
    hand: row.handSize ?? TABLE[players].hand,
    goal: row.tricksToGoOut ?? TABLE[players].goal,
    doll: house.doll ?? true,
    splitRanks: house.splitRanks ?? [5, 7],
    mayTrump: house.mayTrumpAfterTrump ?? false,
    lastScores: house.lastPlayerScores ?? true,
    target: house.targetScore ?? Infinity,
  };
}

export function pack(players, house) {
  const { low, top } = rulesAt(players, house);
  return COLORS.flatMap((name) => Array.from({ length: top - low + 1 }, (_, n) => `${name}-${low + n}`));
}

export function trickWinner(cards, trump, players, house) {
  const rules = rulesAt(players, house);
  const best = cards.some((card) => color(card) === trump) ? trump : color(cards[0]);
  const ranks = cards.filter((card) => color(card) === best).map(rank);
  const doll = rules.doll && ranks.length > 1 && ranks.includes(0) && ranks.includes(rules.top);
  const card = `${best}-${doll ? 0 : Math.max(...ranks)}`;
  return { winner: cards.indexOf(card), tricks: rules.splitRanks.includes(rank(card)) ? 2 : 1, doll };
}

/** The cards of a hand that may go on the cards `played`. */
export function playableCards(hand, played, trump, house = {}) {
  const following = hand.filter((card) => played[0] && color(card) === color(played[0]));
  if (following.length === 0) return hand;
  const mayTrump = house.mayTrumpAfterTrump && played.some((card) => color(card) === trump);
  return hand.filter((card) => following.includes(card) || (mayTrump && color(card) === trump));
}

/** Yields each decision with the table as it stands, takes the action, and returns the outcome. Fills `events`. */
export function* referenceGame(options, events, house) {
  const { players, firstPlayer, twoPlayerScoring, firstTrump = null, deals } = options;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const { goal, lastScores, target } = rulesAt(players, house);
  const scores = seats.map(() => 0);
  const scoreSheet = [];
  let leader = firstPlayer;
  let lastTrick = null;
  const atTarget = () => scores.some((total) => total >= target);

  for (let round = 1; round <= deals.length && !atTarget(); round++) {
    const hands = deals[round - 1].map((hand) => pack(players, house).filter((card) => hand.includes(card)));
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
    const goesOn = () => stillIn(0).length > 1 && hands[leader].length > 0;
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

    while (goesOn() && !atTarget()) {
      for (const player of stillIn(leader)) {
        const playable = playableCards(
          hands[player],
          trick.map((play) => play.card),
          trump,
          house,
        );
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
        house,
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

    if (goesOn()) break;
    const left = stillIn(0);
    for (const seat of left) {
      const earned =
        players === 2 && twoPlayerScoring === 'shortfall' ? goal - tricksWon[seat] : tricksWon[seat];
      score(seat, lastScores ? earned : 0);
    }
    const several = left.length > 1 ? { stillIn: left } : {};
    events.push({ type: 'round-scored', round, lastPlayer: leader, ...several, points, scores: [...scores] });
  }

  const outcome = { scores, winners: seats.filter((seat) => scores[seat] === Math.max(...scores)) };
  events.push({ type: 'game-ended', outcome, ...(atTarget() && { targetScore: target }) });
  return outcome;
}
