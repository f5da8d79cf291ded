/** The most tokens that one action has. */
export const MAX_TOKENS = 3;

/** Fills the places of the tokens that an action does not have. */
export const NO_TOKEN = -1;

/** The tokens of a list of actions. It is filled again and again, and allocates only when it must grow. */
export class Spellings {
  private tokens = new Int16Array(16 * MAX_TOKENS);
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** Adds the next action. Its tokens must not be the start of another's. */
  add(first: number, second: number = NO_TOKEN, third: number = NO_TOKEN): void {
    const at = this.count++ * MAX_TOKENS;
    if (at === this.tokens.length) {
      const larger = new Int16Array(2 * at);
      larger.set(this.tokens);
      this.tokens = larger;
    }
    this.tokens[at] = first;
    this.tokens[at + 1] = second;
    this.tokens[at + 2] = third;
  }

  /** The index of the first action that starts with these tokens, or -1. */
  find(start: readonly number[]): number {
    for (let action = 0; action < this.count; action++) if (this.startsWith(action, start)) return action;
    return -1;
  }

  /** The index of the first action that starts with these tokens and then that one, or -1. */
  findNext(start: readonly number[], token: number): number {
    if (token === NO_TOKEN) return -1;
    for (let action = 0; action < this.count; action++) {
      if (this.tokenOf(action, start.length) === token && this.startsWith(action, start)) return action;
    }
    return -1;
  }

  tokenOf(action: number, place: number): number {
    return this.tokens[action * MAX_TOKENS + place];
  }

  /** Whether an action has no more than so many tokens. */
  endsAfter(action: number, length: number): boolean {
    return length >= MAX_TOKENS || this.tokenOf(action, length) === NO_TOKEN;
  }

  tokensOf(action: number): number[] {
    const places = this.tokens.subarray(action * MAX_TOKENS, (action + 1) * MAX_TOKENS);
    return Array.from(places).filter((token) => token !== NO_TOKEN);
  }

  /** Writes 1 to a cleared mask for each token that can follow `start`. */
  markNext(start: readonly number[], mask: Uint8Array): void {
    const { tokens, count } = this;
    const { length } = start;
    for (let action = 0; action < count; action++) {
      if (length === 0 || (this.startsWith(action, start) && !this.endsAfter(action, length))) {
        mask[tokens[action * MAX_TOKENS + length]] = 1;
      }
    }
  }

  private startsWith(action: number, start: readonly number[]): boolean {
    for (let i = 0; i < start.length; i++) {
      if (this.tokenOf(action, i) !== start[i] || this.endsAfter(action, i)) return false;
    }
    return true;
  }
}
