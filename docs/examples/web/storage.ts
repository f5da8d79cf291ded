// `localStorage`, which throws when it is full or forbidden. The page then plays on from memory.
import { useState } from 'preact/hooks';

const unsaved = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Calls `listener` whenever another tab writes this key. Returns a function that stops it. */
export function watch(key: string, listener: (text: string) => void): () => void {
  function onStorage(event: StorageEvent): void {
    if (event.key !== key) return;
    // The event may be older than what is stored by now.
    const text = localStorage.getItem(key);
    if (text === null) return;
    unsaved.delete(key);
    listener(text);
  }
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}

/** One of `values`, which is remembered for the next visit. */
export function useChoice<Value extends string>(
  key: string,
  values: readonly Value[],
  fallback: Value,
): [Value, (value: string) => void] {
  const [chosen, setChosen] = useState(() => read(key));
  function choose(value: string): void {
    write(key, value);
    setChosen(value);
  }
  return [values.find((value) => value === chosen) ?? fallback, choose];
}
