import type { ComponentChildren, JSX } from 'preact';

export interface BannerButton {
  text: string;
  isDisabled?: boolean;
  onPress(): void;
}

/** It stays at the top of the screen, and says what is going on. */
export function Banner(props: {
  /** Whether it waits for the person. */
  isMine: boolean;
  status: ComponentChildren;
  /** A hint, or why a press did nothing. */
  remark: ComponentChildren;
  button: BannerButton;
}): JSX.Element {
  const { text, isDisabled, onPress } = props.button;
  return (
    <div class={props.isMine ? 'banner mine' : 'banner'} tabIndex={-1}>
      <p role="status">{props.status}</p>
      <div role="alert">{props.remark || null}</div>
      {/* With other words it is another button, so a second Enter does not press it. */}
      <button key={text} type="button" aria-disabled={isDisabled} onClick={onPress}>
        {text}
      </button>
    </div>
  );
}
