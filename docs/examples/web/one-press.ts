// A press changes the page. So the second half of a double press, or a key that is held, would land on something
// that the person never chose. The whole page ignores them.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreRepeatedPresses(): void {
  let isTouch = false;
  let lastTap: MouseEvent | null = null;

  /** `detail` counts a mouse's clicks in a row, and is 0 for a key. Not every browser counts taps. */
  function isRepeat(click: MouseEvent): boolean {
    if (click.detail === 0 || !isTouch) return click.detail > 1;
    const last = lastTap;
    lastTap = click;
    if (last === null || click.timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
    // A label passes its tap on to its input, at the same instant.
    if (click.timeStamp === last.timeStamp) return false;
    return Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch = event.pointerType !== 'mouse';
  }

  function onClick(event: MouseEvent): void {
    if (!isRepeat(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.key === 'Enter' && event.repeat && !isTyping) event.preventDefault();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
