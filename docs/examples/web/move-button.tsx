import type { ComponentChildren, JSX } from 'preact';

export interface MoveProps {
  isLegal: boolean;
  isHinted: boolean;
  /** Set for something that stays picked until the move is complete. */
  isPicked?: boolean;
  /** Set for something that can be picked in place of what is picked. */
  isAlternative?: boolean;
  onPress(): void;
}

/** Something on the board that makes a move or a part of one. An illegal one can be pressed too, to learn why. */
export function MoveButton(
  props: MoveProps & { class?: string; label?: string; children?: ComponentChildren },
): JSX.Element {
  const { isLegal, isHinted, isPicked } = props;
  const isEnabled = isLegal || isPicked || props.isAlternative;
  return (
    <button
      type="button"
      class={['move', props.class, isLegal && 'legal', isHinted && 'hinted'].filter(Boolean).join(' ')}
      aria-label={props.label}
      aria-pressed={isPicked || undefined}
      aria-disabled={!isEnabled}
      tabIndex={isEnabled ? 0 : -1}
      onClick={props.onPress}
    >
      {props.children}
    </button>
  );
}
