// What the page's address can set, as in `?seed=abc&pace=0`.
const query = new URLSearchParams(location.search);

/** The seed of every deal, cut to a length that the library takes, or `null` for random deals. */
export const SEED = [...(query.get('seed') ?? '')].slice(0, 500).join('') || null;

const pace = Number.parseInt(query.get('pace') ?? '', 10);

/** Milliseconds that a bot waits before it moves. */
export const PACE = pace >= 0 ? pace : 800;
