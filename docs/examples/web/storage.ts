// `localStorage`, which throws when it is full or forbidden. The page then plays on from memory.
import { useLayoutEffect, useState } from 'preact/hooks';

const unsaved = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Every key with its text. */
export function readAll(): [string, string][] {
  try {
    return [...new Map([...Object.entries<string>(localStorage), ...unsaved])];
  } catch {
    return [...unsaved];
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

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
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

/** The text under a key, which all tabs share, and a function that changes it. */
export function useStored(key: string): [string | null, (text: string) => void] {
  const [text, show] = useState(() => read(key));
  useLayoutEffect(() => watch(key, show), [key]);
  function store(text: string): void {
    write(key, text);
    show(text);
  }
  return [text, store];
}

/** One of `values`, which all tabs share. */
export function useChoice<Value extends string | number>(
  key: string,
  values: readonly Value[],
  fallback: Value,
): [Value, (value: string) => void] {
  const [chosen, choose] = useStored(key);
  return [values.find((value) => String(value) === chosen) ?? fallback, choose];
}
