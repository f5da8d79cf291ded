/** The play of Rule Making Poker, written as the rulebook reads. It shares nothing with src/. */
import { range, subsets } from '../support/checks.js';
import { reachable, touch } from './scoring.js';

function take(list, item) {
  list.splice(list.indexOf(item), 1);
  return item;
}

export function isLegalField(cells) {
  const span = (key) => Math.max(...cells.map((c) => c[key])) - Math.min(...cells.map((c) => c[key])) + 1;
  return span('row') <= 4 && span('col') <= 4 && reachable(cells[0], cells).length === cells.length;
}

const FIXED_CELLS = range(4).flatMap((row) => range(4).map((col) => ({ row, col })));

/** The empty cells of `field` that touch one of `kept`, and leave a legal field with them. */
export function cellsBeside(kept, field, frame = 'floating') {
  const near = range(9, field[0].row - 4).flatMap((row) =>
    range(9, field[0].col - 4).map((col) => ({ row, col })),
  );
  return near.filter(
    (cell) =>
      (frame === 'floating' || FIXED_CELLS.some(({ row, col }) => row === cell.row && col === cell.col)) &&
      kept.some((other) => touch(cell, other)) &&
      !field.some(({ row, col }) => row === cell.row && col === cell.col) &&
      isLegalField([...kept, cell]),
  );
}

function choices(t, player, rule, { data, frame }) {
  const kind = data(rule).ability?.kind;
  const own = t.rules[player].filter((other) => other !== rule);
  const theirs = t.rules
    .filter((held, seat) => seat !== player && !held.some((id) => data(id).protects))
    .flat();
  const field = t.fields[player];
  const cards = field.map(({ card }) => card);
  const lists = {
    'draw-rule': () => (t.rulesLeft > 0 ? [{}] : []),
    'reveal-cards': () => (t.cardsLeft > 0 ? [{}] : []),
    'skip-turn': () => range(t.rules.length).flatMap((seat) => (seat === player ? [] : [{ seat }])),
    'end-game': () => [{}],
    reverse: () => [{}],
    'take-discard': () =>
      t.discardedRules
        .filter((id) => !['seize-turn', 'take-discard'].includes(data(id).ability?.kind))
        .map((discardedRule) => ({ discardedRule })),
    'trade-card': () =>
      cards.flatMap((ownCard) =>
        t.fields
          .toSpliced(player, 1)
          .flat()
          .map(({ card }) => ({ ownCard, theirCard: card })),
      ),
    'steal-rule': () => theirs.map((theirRule) => ({ theirRule })),
    'trade-rule': () => own.flatMap((ownRule) => theirs.map((theirRule) => ({ ownRule, theirRule }))),
    'discard-rule': () => own.map((ownRule) => ({ ownRule })),
    'swap-cards': () => subsets(cards, 2).map(([ownCard, otherCard]) => ({ ownCard, otherCard })),
    'replace-card': () => cards.flatMap((ownCard) => t.openCards.map((openCard) => ({ ownCard, openCard }))),
    'move-card': () =>
      cards.flatMap((ownCard, i) =>
        cellsBeside(field.toSpliced(i, 1), field, frame).map((cell) => ({ ownCard, ...cell })),
      ),
  };
  return (lists[kind]?.() ?? []).map((fields) => ({
    type: 'use-rule',
    player,
    rule,
    choice: { kind, ...fields },
  }));
}

/** Yields each decision with the table as it stands, takes the action, and returns the last table. */
export function* referenceGame(deck, { players, firstPlayer, cardOrder, ruleOrder }, houseRules = {}) {
  const { frame = 'floating', ending = 'at-once', seizing = 'asked' } = houseRules;
  const cardDeck = [...cardOrder];
  const ruleDeck = [...ruleOrder];
  const returned = new Set();
  const t = {
    round: 1,
    clockwise: true,
    reversesAfterRound: false,
    startPlayer: firstPlayer,
    openCards: cardDeck.splice(0, players),
    openRules: ruleDeck.splice(0, players),
    discardedCards: [],
    discardedRules: [],
    fields: range(players).map(() => []),
    rules: range(players).map(() => []),
  };
  let turn = firstPlayer;
  let isLastTurn = false;
  const skipped = new Set();

  const data = (rule) => deck.rules.find(({ id }) => id === rule);
  /** The seat so many places further on in the order of play. */
  const ahead = (seat, places) => (seat + players + (t.clockwise ? places : -places)) % players;
  const table = () => ({
    ...t,
    cardsLeft: cardDeck.length,
    rulesLeft: ruleDeck.length,
    knownBottom: cardDeck.filter((card) => returned.has(card)),
    skipped: range(players).filter((seat) => skipped.has(seat)),
  });
  const ask = (player, phase, legalActions) => ({
    ...table(),
    turn,
    currentPlayer: player,
    phase,
    legalActions,
    early: range(players).map((seat) => (seat === player ? [] : earlyActions(phase, seat))),
  });
  const pass = (player) => ({ type: 'pass', player });
  const uses = (rule) => choices(table(), turn, rule, { data, frame });
  const cardTakes = () => {
    const field = t.fields[turn];
    const firstCells = frame === 'fixed' ? FIXED_CELLS : [{ row: 0, col: 0 }];
    const cells = field.length === 0 ? firstCells : cellsBeside(field, field, frame);
    return t.openCards.flatMap((card) =>
      cells.map((cell) => ({ type: 'take-card', player: turn, card, ...cell })),
    );
  };
  const place = ({ card, row, col }) => t.fields[turn].push({ card: take(t.openCards, card), row, col });

  const seizures = (player) =>
    t.rules[player]
      .filter((rule) => data(rule).ability?.kind === 'seize-turn')
      .map((rule) => ({ type: 'use-rule', player, rule, choice: { kind: 'seize-turn' } }));

  function turnActions() {
    const takes = [...cardTakes(), ...t.openRules.map((rule) => ({ type: 'take-rule', player: turn, rule }))];
    return [...takes, ...t.rules[turn].flatMap(uses), ...(takes[0] ? [] : [pass(turn)])];
  }

  function earlyActions(phase, seat) {
    if (seizing === 'asked' || !['turn', 'interrupt'].includes(phase)) return [];
    return seat === turn ? turnActions() : seizures(seat);
  }

  function* giveIfRed(player, rule) {
    if (!data(rule).giveAway) return;
    const opponents = range(players).filter((seat) => seat !== player);
    const { to } = yield ask(
      player,
      'give',
      opponents.map((seat) => ({ type: 'give-rule', player, rule, to: seat })),
    );
    t.rules[to].push(take(t.rules[player], rule));
  }

  function* perform({ rule, choice }) {
    const { ability } = data(rule);
    const held = t.rules[turn];
    const other = t.rules.findIndex((rules) => rules.includes(choice.theirRule));
    const [own, second] = [choice.ownCard, choice.otherCard].map((card) =>
      t.fields[turn].find((p) => p.card === card),
    );
    if (!ability.reusable) t.discardedRules.push(take(held, rule));
    if (choice.kind === 'draw-rule') {
      held.push(ruleDeck.shift());
      yield* giveIfRed(turn, held.at(-1));
    } else if (choice.theirRule) {
      if (choice.ownRule) t.rules[other].push(take(held, choice.ownRule));
      held.push(take(t.rules[other], choice.theirRule));
      yield* giveIfRed(turn, choice.theirRule);
      if (choice.ownRule) yield* giveIfRed(other, choice.ownRule);
    } else if (choice.kind === 'skip-turn') {
      skipped.add(choice.seat);
    } else if (choice.kind === 'take-discard') {
      held.push(take(t.discardedRules, choice.discardedRule));
      yield* giveIfRed(turn, choice.discardedRule);
    } else if (choice.kind === 'trade-card') {
      const field = t.fields.find((cards) => cards.some(({ card }) => card === choice.theirCard));
      const theirs = field.find(({ card }) => card === choice.theirCard);
      field.push({ ...take(field, theirs), card: own.card });
      t.fields[turn].push({ ...take(t.fields[turn], own), card: theirs.card });
    } else if (choice.kind === 'reverse') {
      t.reversesAfterRound = !t.reversesAfterRound;
    } else if (choice.kind === 'end-game') {
      isLastTurn = true;
    } else if (choice.kind === 'discard-rule') {
      t.discardedRules.push(take(held, choice.ownRule));
    } else if (choice.kind === 'move-card') {
      Object.assign(own, { row: choice.row, col: choice.col });
    } else if (choice.kind === 'swap-cards') {
      [own.row, own.col, second.row, second.col] = [second.row, second.col, own.row, own.col];
    } else if (choice.kind === 'replace-card') {
      t.discardedCards.push(take(t.fields[turn], own).card);
      place({ ...own, card: choice.openCard });
    } else {
      t.openCards.push(...cardDeck.splice(0, ability.count));
      if (cardTakes().length === 0) return;
      const action = yield ask(turn, 'place', [...cardTakes(), pass(turn)]);
      if (action.type === 'take-card') place(action);
    }
  }

  /** Asks the holders and then the player, until somebody either seizes or takes the turn. */
  function* firstToAct() {
    for (const player of range(players - 1, 1).map((places) => ahead(turn, places))) {
      if (seizures(player).length === 0) continue;
      const action = yield ask(player, 'interrupt', [...seizures(player), pass(player)]);
      if (action.type !== 'pass' || action.player === turn) return action;
    }
    return yield ask(turn, 'turn', turnActions());
  }

  function* playTurn() {
    let action = yield* firstToAct();
    while (action.choice?.kind === 'seize-turn') {
      turn = action.player;
      t.discardedRules.push(take(t.rules[turn], action.rule));
      action = yield* firstToAct();
    }
    if (action.type === 'take-card') place(action);
    if (action.type === 'use-rule') yield* perform(action);
    if (action.type !== 'take-rule') return;
    t.rules[turn].push(take(t.openRules, action.rule));
    if (data(action.rule).giveAway) return yield* giveIfRed(turn, action.rule);
    if (uses(action.rule).length === 0) return;
    const now = yield ask(turn, 'use-now', [
      ...uses(action.rule),
      ...(data(action.rule).ability.forced ? [] : [pass(turn)]),
    ]);
    if (now.type === 'use-rule') yield* perform(now);
  }

  function endRound() {
    t.rules = t.rules.map((held, seat) => [
      ...held.filter((rule) => !data(rule).passesLeft),
      ...t.rules.at(seat - 1).filter((rule) => data(rule).passesLeft),
    ]);
    if (t.reversesAfterRound) Object.assign(t, { clockwise: !t.clockwise, reversesAfterRound: false });
    if (t.openCards.length >= players) t.discardedCards.push(...t.openCards);
    else cardDeck.push(...t.openCards);
    for (const card of t.openCards) returned.add(card);
    t.openCards = cardDeck.splice(0, players);
    t.discardedRules.push(...t.openRules);
    t.openRules = ruleDeck.splice(0, players);
    t.startPlayer = ahead(t.startPlayer, 1);
    t.round++;
    turn = t.startPlayer;
  }

  const isEmpty = () => cardDeck.length === 0 || ruleDeck.length === 0;
  const goesOn = () => !isLastTurn && !(ending === 'at-once' && isEmpty());
  while (goesOn()) {
    if (!skipped.delete(turn)) yield* playTurn();
    if (!goesOn()) break;
    if (turn !== ahead(t.startPlayer, -1)) turn = ahead(turn, 1);
    else if (isEmpty()) break;
    else endRound();
  }
  return table();
}

/** The winner and the deciding step. `draws` are the cards that the engine says were drawn. */
export function referenceWinner(
  deck,
  { rules, fields, forfeited = [] },
  scores,
  draws,
  meetsRule = () => false,
) {
  let left = range(scores.length).filter((seat) => !forfeited.includes(seat));
  if (left.length === 1) return [left, 'forfeit'];
  const isUpsideDown = deck.rules.some(
    (rule) => rule.lowestWins && left.some((seat) => rules[seat].includes(rule.id)),
  );
  const keepLowest = (measure) => {
    left = left.filter((seat) => measure(seat) === Math.min(...left.map(measure)));
    return left.length === 1;
  };
  if (keepLowest((seat) => -meetsRule(seat))) return [left, 'winning-rule'];
  const hasTieRule = (seat) => deck.rules.some((rule) => rule.winsOnTie && rules[seat].includes(rule.id));
  if (new Set(scores).size < scores.length && keepLowest((seat) => -hasTieRule(seat)))
    return [left, 'tie-rule'];
  if (keepLowest((seat) => (isUpsideDown ? scores[seat] : -scores[seat]))) return [left, 'score'];
  if (keepLowest((seat) => rules[seat].length)) return [left, 'fewest-rules'];
  if (keepLowest((seat) => fields[seat].length)) return [left, 'fewest-cards'];
  for (const drawn of draws) {
    if (left.length === 1 || `${drawn.map(({ player }) => player)}` !== `${left}`)
      return [[], 'the wrong players drew'];
    keepLowest((seat) => {
      const { card } = drawn.find(({ player }) => player === seat);
      return card.endsWith('joker') ? 0 : 'AKQJT98765432'.indexOf(card[0]);
    });
  }
  return [left, 'draw'];
}
