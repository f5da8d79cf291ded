// The part of the page where moves are made. It looks after the focus, the keys, and what is in sight.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The page never puts the focus on a move, which a stray Enter would make. It rests on the banner. */
function restFocus(area: HTMLElement): void {
  area.querySelector<HTMLElement>('.banner')?.focus({ preventScroll: true });
}

/** Rests the focus whenever the element that has it is taken off the page. Returns a function that stops this. */
function catchLostFocus(area: HTMLElement): () => void {
  let focused: Element | null = null;
  area.addEventListener('focusin', () => {
    focused = document.activeElement;
  });
  const observer = new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body) restFocus(area);
  });
  observer.observe(area, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** Moves the focus to the next thing that can be pressed, or to the one before. */
function stepFocus(area: HTMLElement, isForward: boolean): void {
  const moves = [...area.querySelectorAll<HTMLElement>('.legal, .seize')];
  if (!isForward) moves.reverse();
  const index = moves.findIndex((move) => move.matches(':focus'));
  moves[(index + 1) % moves.length]?.focus();
}

const MARGIN = 12;

/** Scrolls all of these into the space between the banner and the move bar, or as many as fit. */
function bringIntoSight(area: HTMLElement, selector: string): void {
  const boxes = [...area.querySelectorAll(`:is(${selector}):not(.banner, .banner *, .move-bar *)`)].map(
    (thing) => thing.getBoundingClientRect(),
  );
  if (boxes.length === 0) return;
  const top = area.querySelector('.banner')?.clientHeight ?? 0;
  const bottom = area.querySelector('.move-bar')?.getBoundingClientRect().top ?? innerHeight;
  const roomAbove = Math.min(...boxes.map((box) => box.top)) - top - MARGIN;
  const hiddenBelow = Math.max(...boxes.map((box) => box.bottom)) - bottom + MARGIN;
  scrollBy(0, Math.min(roomAbove, Math.max(hiddenBelow, 0)));
}

export function PlayArea(props: {
  /** It changes with each move and each pick. */
  step: string;
  /** A selector for what the person has to see at this step, which may be off a small screen. */
  inSight: string | null;
  onEscape(): void;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const area = ref.current;
    if (area === null) return;
    // The press that brought this area has taken its own button off the page.
    if (navigator.userActivation.isActive && document.activeElement === document.body) restFocus(area);
    return catchLostFocus(area);
  }, []);

  useLayoutEffect(() => {
    const area = ref.current;
    if (area === null) return;
    if (document.activeElement?.matches('.move')) restFocus(area);
    if (props.inSight) bringIntoSight(area, props.inSight);
    else if (area.querySelector('.move-bar .legal')) bringIntoSight(area, '.legal');
  }, [props.step]);

  // The keys work wherever the focus is, since some browsers give none to a button that is clicked.
  useLayoutEffect(() => {
    function onKeyDown({ key, altKey, metaKey }: KeyboardEvent): void {
      if (ref.current === null || altKey || metaKey || document.querySelector('dialog')) return;
      if (key === 'Escape') props.onEscape();
      const isArrow = key === 'ArrowRight' || key === 'ArrowLeft';
      if (isArrow && !document.activeElement?.matches('select')) stepFocus(ref.current, key === 'ArrowRight');
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [props.onEscape]);

  return (
    <main ref={ref} onFocusIn={({ currentTarget }) => bringIntoSight(currentTarget, ':focus-visible')}>
      {props.children}
    </main>
  );
}
