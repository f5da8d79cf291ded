export type Words = typeof en;

export const en = {
  language: 'en',
  names: ['You', 'Bot 1', 'Bot 2', 'Bot 3', 'Bot 4', 'Bot 5'],
  games: { 'voodoo-prince': 'Voodoo Prince', 'rule-making-poker': 'Rule Making Poker' },
  game: 'Game',
  languageMenu: 'Language',
  thisGame: 'This game',
  howToPlay: 'How to play',
  newGame: 'New game',
  undo: 'Undo',
  opponents: 'Opponents',
  levels: { beginner: 'Beginner', regular: 'Regular', expert: 'Expert' },
  players: 'Players',
  houseRules: 'House rules',
  start: 'Start',
  erasesGame: 'A game is in progress. A new game erases it.',
  eraseAndStart: 'Erase it and start',
  cancel: 'Cancel',
  close: 'Close',
  hint: 'Hint',
  thinking: 'Thinking…',
  hintIs: (action: string) => `Hint: ${action}.`,
  log: 'What happened',
  round: (round: number) => `Round ${round}`,

  saving: 'Saving',
  cannotSave: 'This browser cannot save the game. You can play on until you leave the page.',
  otherTab: 'This game went on in another tab.',
  playHere: 'Play here',
  damaged: 'The saved game cannot be opened. A new game replaces it.',
  workerFailed: 'The bots do not answer. Reload the page to go on.',

  voodoo: {
    trump: 'Trump',
    noTrump: 'No trump',
    target: (points: number) => `First to ${points} points`,
    led: 'led',
    won: (tricks: number, needed: number) => `won ${tricks}/${needed}`,
    out: (tricks: number) => `out (${tricks})`,
    lastTrick: 'Last trick',
    hand: 'Your hand',
    doll: 'doll',
    scores: 'Scores',
    total: 'Total',
    goingOut: (tricks: number) =>
      `With ${tricks} tricks you go out, and score a point for each trick that the others have won.`,
    leftIn: {
      ownTricks: 'The player left in scores their own tricks.',
      shortfall: 'The player left in scores the tricks that they still needed.',
      nothing: 'The player left in scores nothing.',
    },
  },

  poker: {
    openCards: 'Open cards',
    openRules: 'Open rules',
    left: (count: number) => `${count} in the deck`,
    joker: 'Joker',
    points: (points: number) => `${points} ${Math.abs(points) === 1 ? 'point' : 'points'}`,
    starts: 'starts this round',
    winner: 'winner',
    noRules: 'No rules yet, so no points.',
    cell: (row: number, col: number) => `Row ${row}, column ${col}`,
    use: 'Use',
    giveUp: 'Give up',
    takeFrom: (name: string) => `Take from ${name}`,
    giveTo: (name: string) => `Give to ${name}`,
    seize: 'Seize the turn',
    seizeNow: 'You can cut in before this turn.',
    /** What to pick next, by the part of the action that it fills in. */
    pick: {
      cell: 'Pick a cell in your field.',
      ownCard: 'Pick a card in your field.',
      otherCard: 'Pick the card to swap it with.',
      openCard: 'Pick an open card.',
      ownRule: 'Pick a rule of yours to give up.',
      theirRule: 'Pick a rule to take from an opponent.',
    },
  },

  rules: {
    'voodoo-prince': [
      ['Goal', 'Have the most points after five rounds. Win your tricks late, but do not be the last.'],
      [
        'A trick',
        'Everyone plays one card, of the led colour if they have it. The highest trump wins, or else the highest card of the led colour. The winner leads next.',
      ],
      [
        'Special cards',
        'A 0 is a voodoo doll: if the top card of its colour is in the trick, the 0 beats it. A trick won with a 5 or a 7 is a split, and counts as two.',
      ],
      [
        'Going out',
        'With enough tricks you are out of the round. You score a point for each trick that the others have won so far.',
      ],
      [
        'Left in',
        'The last player in scores only their own tricks (in a game of two, the tricks that they still needed), and chooses the next trump.',
      ],
    ],
    'rule-making-poker': [
      [
        'Goal',
        'Have the most points when either deck runs out. Cards score only through the rules that you hold.',
      ],
      [
        'A turn',
        'Do one thing: take an open card, take an open rule, or use the ability of a rule that you hold.',
      ],
      [
        'Cards',
        'Pick a card, then a cell next to one of your cards. Your field must fit in 4×4. A joker is any card of its colour.',
      ],
      [
        'Rules',
        '■ Black rules score. ▼ Red rules cost points, so you give them to an opponent. ★ Blue rules have an ability or change who wins.',
      ],
      [
        'Seizing',
        'While you hold “Seize the turn”, the bots wait a moment before each turn. Press the button then, and the turn is yours.',
      ],
      ['A round', 'When the last player has had a turn, the open cards and rules are replaced.'],
    ],
  },
  inThisGame: (variant: string) => `In this game: ${variant}`,
  variants: {
    marshmallow: {
      title: 'Marshmallow Test',
      text: 'A simpler edition: no doll, no split, and no trump in round 1. Once a trump is in the trick, anyone may play one. The player left in scores nothing, and the first to 20 points wins.',
    },
    noJokers: { title: 'No jokers', text: 'The pack has 52 cards.' },
    fixedFrame: {
      title: 'Fixed frame',
      text: 'Your first card goes anywhere in a 4×4 frame that never moves.',
    },
    finishRound: { title: 'Finish the round', text: 'When a deck runs out, the round is played to its end.' },
    askToSeize: {
      title: 'Ask before each turn',
      text: 'While you can seize, the game waits for your answer before each turn, with no time limit.',
    },
  },
};
