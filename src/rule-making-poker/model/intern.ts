/**
 * The same text, as the one copy that a JavaScript engine keeps of each property name. It compares two such copies by
 * their address and not letter by letter, and play does little else than look for cards and rules in lists.
 */
export function intern<Text extends string>(text: Text): Text {
  return Object.keys({ [text]: true })[0] as Text;
}
