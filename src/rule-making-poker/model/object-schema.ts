import * as v from 'valibot';
import { exact, type Schema } from '../../core/schema.js';

/** A schema for every key of `T` and for no other key, optional just where the key is. */
export type Entries<T> = {
  readonly [Key in keyof T & string]: undefined extends T[Key]
    ? v.OptionalSchema<Schema<T[Key]>, undefined>
    : Schema<T[Key]>;
};

export type ObjectSchema<T> = Schema<T> & { readonly entries: v.ObjectEntries };

/** The schema of an object type. It does not compile unless its keys, and their types, are those of `T`. */
export function objectSchema<T>(entries: Entries<T>): ObjectSchema<T> {
  // Valibot's optional keys may hold `undefined`, which every reader takes for a missing key.
  return exact<v.ObjectEntries>(entries) as ObjectSchema<unknown> as ObjectSchema<T>;
}

/** A union that picks its branch by the input's type, so that a fault inside the branch keeps its path. */
export function either<First, Second>(
  isFirst: (input: unknown) => boolean,
  first: Schema<First>,
  second: Schema<Second>,
): Schema<First | Second> {
  return v.lazy((input) => {
    // The JSON Schema generator asks without an input, and gets both.
    if (input === undefined) return v.union([first, second]);
    return isFirst(input) ? first : second;
  });
}

/** One of the keys of a table, so that the schema cannot miss a line of it. */
export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Schema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}
