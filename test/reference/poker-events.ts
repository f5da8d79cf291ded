/** Keeps a table of Rule Making Poker up to date from events alone, as an animated screen would. */
export function follow(table, event) {
  const drop = (list, item) => {
    const index = list.findIndex((other) => other === item || other.card === item);
    if (index < 0) throw new Error(`${item} is not where ${event.type} says`);
    return list.splice(index, 1)[0];
  };
  const rulesAt = (place) =>
    table.rules[place] ?? (place === 'open' ? table.openRules : table.discardedRules);
  const cardsAt = (place) =>
    table.fields[place.player] ?? (place === 'open' ? table.openCards : table.discardedCards);
  const moveRule = (rule, from, to) => rulesAt(to).push(drop(rulesAt(from), rule));
  const moveCard = (card, from, to) => {
    const old = drop(cardsAt(from), card);
    if (old.row !== from.row || old.col !== from.col) throw new Error(`${card} is in another cell`);
    cardsAt(to).push(typeof to === 'string' ? card : { card, row: to.row, col: to.col });
  };
  const { type, player, rule, card, from, to, cards = [], rules = [] } = event;
  if (type === 'turn-started') table.turn = player;
  if (type === 'card-taken') moveCard(card, 'open', event);
  if (type === 'card-moved') moveCard(card, from, to);
  if (type === 'rule-taken') moveRule(rule, 'open', player);
  if (type === 'rule-used' && event.discarded) moveRule(rule, player, 'discard');
  if (type === 'rule-given') moveRule(rule, player, to);
  if (type === 'rule-moved') moveRule(rule, from, to);
  if (type === 'rule-drawn') table.rules[player].push(rule);
  if (type === 'rule-drawn' || type === 'rules-revealed') table.rulesLeft -= rules.length || 1;
  if (type === 'rules-revealed') table.openRules.push(...rules);
  if (type === 'rules-discarded') for (const id of rules) moveRule(id, 'open', 'discard');
  if (type === 'cards-discarded') for (const id of cards) moveCard(id, 'open', 'discard');
  if (type === 'cards-returned') {
    table.knownBottom.push(...cards.map((id) => drop(table.openCards, id)));
    table.cardsLeft += cards.length;
  }
  if (type === 'cards-revealed') {
    table.openCards.push(...cards);
    table.knownBottom = table.knownBottom.filter((id) => !cards.includes(id));
    table.cardsLeft -= cards.length;
  }
  if (type === 'round-ended')
    Object.assign(table, { round: event.round + 1, startPlayer: event.nextStartPlayer });
  if (type === 'seat-skipped') table.skipped = [...table.skipped, player].sort();
  if (type === 'turn-lost') table.skipped = table.skipped.filter((seat) => seat !== player);
  if (type === 'last-turn-called') table.endsAfterTurn = true;
  if (type === 'reversal-called') table.reversesAfterRound = !event.cancelled;
  if (type === 'order-reversed')
    Object.assign(table, { clockwise: event.clockwise, reversesAfterRound: false });
  if (type === 'game-ended') Object.assign(table, { outcome: event.outcome, endsAfterTurn: false });
}
