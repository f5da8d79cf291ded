import type { ErrorVerdict } from '../review/chart.js';
import { help } from './en-help.js';

export type Words = typeof en;

/** A heading of "How to play", and its text. */
export type Topic = [string, string];

const VERDICTS = { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' };

export const en = {
  language: 'en',
  // A line never breaks at this space.
  names: ['You', ...[1, 2, 3, 4, 5].map((seat) => `Bot\u00a0${seat}`)],
  games: {
    'voodoo-prince': 'Voodoo Prince',
    'marshmallow-test': 'Marshmallow Test',
    'rule-making-poker': 'Rule Making Poker',
  },
  game: 'Game',
  languageMenu: 'Language',
  thisGame: 'This game',
  howToPlay: 'How to play',
  newGame: 'New game',
  undo: 'Undo',
  redo: 'Redo',
  opponents: 'Opponents',
  levels: ['Beginner', 'Novice', 'Casual', 'Keen', 'Regular', 'Skilled', 'Strong', 'Expert'],
  players: 'Players',
  houseRules: 'House rules',
  start: 'Start',
  erasesGame: 'A game is in progress. A new game erases it.',
  eraseAndStart: 'Erase it and start',
  cancel: 'Cancel',
  close: 'Close',
  hint: 'Hint',
  thinking: 'Thinking…',
  toWin: (percent: number) => `${percent}% to win`,
  log: 'What happened',
  round: (round: number) => `Round ${round}`,

  review: {
    open: 'Review',
    close: 'Close review',
    next: 'Next error',
    chart: 'Your chance to win',
    course: (first: number, highest: number) => `It began at ${first}%, and its highest was ${highest}%.`,
    summary: (errors: number, decisions: number) =>
      errors === 0
        ? `The coach found no error in your ${decisions} decisions.`
        : `The coach found an error in ${errors} of your ${decisions} decisions. Press a mark to see one.`,
    verdict: (verdict: ErrorVerdict, percent: number) =>
      `${VERDICTS[verdict]}: ${percent > 0 ? `−${percent}% to win` : 'it cost points'}.`,
    played: (action: string) => `Your move: ${action}.`,
    better: (action: string) => `Better: ${action}.`,
  },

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
    discardedRules: 'Discarded rules',
    reversed: 'The order of play is reversed',
    reverses: 'The order turns after this round',
    skipped: 'loses a turn',
    left: (count: number) => `${count} in the deck`,
    joker: 'Joker',
    points: (points: number) => `${points} ${Math.abs(points) === 1 ? 'point' : 'points'}`,
    why: 'Why?',
    starts: 'starts this round',
    winner: 'winner',
    noRules: 'No rules yet, so no points.',
    cell: (row: number, col: number) => `Row ${row}, column ${col}`,
    use: 'Use',
    giveUp: 'Give up',
    takeFrom: (name: string) => `Take from ${name}`,
    giveTo: (name: string) => `Give to ${name}`,
    seize: 'Seize the turn',
    aboutToPlay: (name: string) => `${name} is about to play. You can seize this turn.`,
    turnOf: (name: string) => `${name}’s turn`,
    seconds: (seconds: number) => `${seconds} s left`,
    tooLate: 'Too late for that turn.',
    fieldIsFull: 'Your field is full, so you cannot take a card.',
    cardFirst: 'Pick an open card first.',
    finishFirst: 'That is not part of this move. Finish the move, or cancel it.',
    /** What to pick next, by the part of the action that it fills in. */
    pick: {
      cell: 'Pick a cell in your field.',
      ownCard: 'Pick a card in your field.',
      otherCard: 'Pick the card to swap it with.',
      openCard: 'Pick an open card.',
      ownRule: 'Pick a rule of yours to give up.',
      theirCard: 'Pick a card in an opponent’s field.',
      discardedRule: 'Pick a discarded rule.',
      seat: 'Pick an opponent.',
      theirRule: 'Pick a rule to take from an opponent.',
    },
  },

  gameText: 'Share',
  text: {
    thisGame: 'This game as text',
    copy: 'Copy',
    secret: 'It holds the seed, so its reader can find out every hidden card.',
    copied: 'Copied.',
    copyByHand: 'The browser does not let this page copy. The text is selected, so you can copy it yourself.',
    paste: 'Paste a game to open it',
    refused: 'This text cannot be opened:',
    noMoves: 'This is a position without its moves. The page opens only whole games.',
    erases: (game: string) => `A game of ${game} is in progress. Opening this one erases it.`,
    open: 'Open',
    eraseAndOpen: 'Erase it and open',
  },
  decks: 'Decks',
  deck: {
    choose: 'Deck',
    standard: 'Standard deck',
    size: (rules: number) => `${rules} rule ${rules === 1 ? 'card' : 'cards'}`,
    load: 'Load a deck file (JSON)',
    loaded: (id: string) => `Loaded “${id}”.`,
    refused: (file: string) => `${file} cannot be loaded:`,
    unreadable: 'The browser cannot read this file.',
    printOnly: 'It needs functions, which a file cannot hold. You can print it, but not play with it here.',
    needed: 'Load the file of its deck first: choose Rule Making Poker, then Decks.',
    play: 'Play with it',
    print: 'Print it',
  },
  print: {
    title: 'Cards to cut out',
    how: 'Print at full size on A4 or Letter, and cut along the dashed lines. You also need a pack of playing cards with two jokers.',
    print: 'Print',
    back: 'Back to the game',
    colors: { black: 'Black: scores', red: 'Red: give it away', blue: 'Blue: special' },
  },

  help,
  inThisGame: (variant: string) => `In this game: ${variant}`,
  variants: {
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
