/** Unlike `value ** 2`, it gives the same digits on every engine. */
export function square(value: number): number {
  return value * value;
}
