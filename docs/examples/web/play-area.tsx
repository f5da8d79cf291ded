// The part of the page where moves are made. It looks after the mouse and the keyboard.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A played card takes the focus with it. So the focus goes to the first thing that can be pressed next, and waits on
 * the banner while there is none.
 */
function keepFocus(area: HTMLElement): void {
  const focused = document.activeElement ?? document.body;
  if (focused !== document.body && !area.contains(focused)) return;
  if (focused.matches('body, .banner, [aria-disabled=true], [aria-pressed=true]')) {
    const next = area.querySelector<HTMLElement>('.legal, .seize') ?? area.querySelector('.banner');
    next?.focus({ preventScroll: true });
  }
  document.activeElement?.scrollIntoView({ block: 'nearest' });
}

/** In the middle of a move, the next thing to pick may be off a small screen. */
function showNextPick(area: HTMLElement): void {
  if (area.querySelector('[aria-pressed=true]'))
    area.querySelector('.legal')?.scrollIntoView({ block: 'nearest' });
}

export function PlayArea({ ply, children }: { ply: number; children: ComponentChildren }): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const usesKeyboard = useRef(false);

  function followMove(): void {
    // The board has been drawn again by the next frame.
    requestAnimationFrame(() => {
      if (area.current === null) return;
      if (usesKeyboard.current) keepFocus(area.current);
      else showNextPick(area.current);
    });
  }
  useLayoutEffect(followMove, [ply]);

  function onClick(event: MouseEvent): void {
    // `detail` counts the clicks in a row, and is 0 for a key. The second click would land on another move.
    if (event.detail > 1) event.stopPropagation();
    usesKeyboard.current = event.detail === 0;
    followMove();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
  }

  return (
    <main ref={area} onClickCapture={onClick} onKeyDownCapture={onKeyDown}>
      {children}
    </main>
  );
}
