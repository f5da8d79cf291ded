// Makes long text fit its card. It is scaled, not set in a smaller font, since browsers have a smallest font size.

/** The longest texts that a deck may hold fit at a larger scale than this. */
const SMALLEST = 0.1;
const HALVINGS = 7;
/** A printer may break lines a little differently from the screen. */
const SLACK = 0.96;

function setScale(content: HTMLElement, scale: number): void {
  content.style.setProperty('--scale', String(scale));
}

function fits(content: HTMLElement, scale: number): boolean {
  return content.offsetHeight * scale <= (content.parentElement?.clientHeight ?? 0) * SLACK;
}

/** Gives each element the largest scale, up to 1, at which it fits its parent. */
export function fitAll(contents: HTMLElement[]): void {
  for (const content of contents) {
    setScale(content, 1);
    content.style.whiteSpace = 'pre-line';
  }
  const searches = contents
    .filter((content) => !fits(content, 1))
    .map((content) => ({ content, low: SMALLEST, high: 1 }));
  // A text that is too long gives up its own line breaks first.
  for (const { content } of searches) content.style.whiteSpace = 'normal';
  // All are set before any is measured, so the browser lays the sheets out once for each halving.
  for (let halving = 0; halving < HALVINGS; halving++) {
    for (const { content, low, high } of searches) setScale(content, (low + high) / 2);
    for (const search of searches) {
      const middle = (search.low + search.high) / 2;
      search[fits(search.content, middle) ? 'low' : 'high'] = middle;
    }
  }
  for (const { content, low } of searches) setScale(content, low);
}
