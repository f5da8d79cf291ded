import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function Dialog(props: {
  title: string;
  /** What Enter does while the focus is still on the title. */
  onEnter?: (() => void) | undefined;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it gives the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat) return;
    // Otherwise the same press would go on to the button that gets the focus.
    event.preventDefault();
    props.onEnter?.();
  }

  return (
    <dialog ref={ref} aria-labelledby="dialog-title" onCancel={props.onClose}>
      {/* With the focus here, a long dialog opens at its top, and a second Enter erases nothing. */}
      <h2 id="dialog-title" tabIndex={-1} autofocus onKeyDown={onKeyDown}>
        {props.title}
      </h2>
      {props.children}
    </dialog>
  );
}
