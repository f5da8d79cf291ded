/**
 * A made-up game whose bots have known strengths. Each seat bids once, and the highest bid wins. A bot bids its
 * strength plus Gumbel noise, so its chance to win is exactly in proportion to 10^(rating/400). For most seats the
 * deal fixes that noise, as a hand of cards would. It has no forfeits, and none of the optional keys of a view.
 */
const DEALT_SHARE = 0.6;

/** A tournament's seeds are hashes, which have enough digits for the luck of eight seats. */
function luckOf(seed, seat) {
  const digits = (at) => (Number.parseInt(`${seed}`.slice(at, at + 4), 16) + 0.5) / 65_536;
  return digits(8 * seat) < DEALT_SHARE ? digits(8 * seat + 4) : null;
}

export const auction = {
  id: 'auction',
  setup: ({ players, seed }) => ({ players, seed, bids: [] }),
  currentPlayer: ({ players, bids }) => (bids.length < players ? bids.length : null),
  view: ({ seed }, seat) => ({ seat, luck: luckOf(seed, seat) }),
  readAction: ({ player, bid }) => ({ type: 'bid', player, bid }),
  reduce: ({ players, seed, bids }, { bid }) => ({ players, seed, bids: [...bids, bid] }),
  outcome: ({ bids }) => ({ scores: bids, winners: [bids.indexOf(Math.max(...bids))] }),
};

const strengthOf = (rating) => (rating * Math.LN10) / 400;

export const bidder =
  (rating) =>
  ({ seat, luck }, random) => ({
    player: seat,
    bid: strengthOf(rating) - Math.log(-Math.log(luck ?? random.float())),
  });

/** Named bots with these ratings. */
export const bidders = (ratings) =>
  Object.fromEntries(ratings.map((rating, index) => [`bidder ${index}`, bidder(rating)]));

/** The mean of Gumbel noise is Euler's constant. */
export const meanBid = (rating) => strengthOf(rating) + 0.5772156649;

/** The rating that wins this much more than the even share, among bots of rating 0. */
export function ratingThatGains(gain, players) {
  const share = 1 / players + gain;
  return 400 * Math.log10((share * (players - 1)) / (1 - share));
}
