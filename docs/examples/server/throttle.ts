/** Gives a function that runs `work` at most once in `gapMs`. All calls that come too soon share one later run. */
export function throttle(work: () => void, gapMs: number): () => void {
  let isResting = false;
  let isWanted = false;
  function call(): void {
    isWanted = isResting;
    if (isResting) return;
    isResting = true;
    work();
    setTimeout(() => {
      isResting = false;
      if (isWanted) call();
    }, gapMs);
  }
  return call;
}
