// Everything that is kept in the browser. Storage may be absent, blocked or full, and other tabs write to it too.
import { createStore, type StoreApi } from "zustand/vanilla";

export interface StorageFormat<Value> {
  readonly empty: Value;
  /** Throws if the text is damaged. */
  read(text: string): Value;
  write(value: Value): string;
}

export interface StoredState<Value> {
  readonly value: Value;
  /** False while there are edits that only this page knows of. */
  readonly isKept: boolean;
  /** Why what was stored could not be read. */
  readonly damage: string | null;
}

export interface Stored<Value> extends Omit<StoreApi<StoredState<Value>>, "setState"> {
  /** The edit is given the latest value of any tab, so it should change only what the user changed. */
  update(edit: (value: Value) => Value): void;
}

/** `name` holds its format's version, as in "v1.theme". Session storage is one tab's own, and outlives a reload. */
export function createStored<Value>(
  name: string,
  format: StorageFormat<Value>,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<Value> {
  const key = `ladderscope.${name}`;
  const store = createStore<StoredState<Value>>(() => ({ value: format.empty, isKept: true, damage: null }));
  let lastText: string | null = null;
  let unsaved: ((value: Value) => Value)[] = [];

  function withStorage<Result>(use: (storage: Storage) => Result): { result: Result } | null {
    try {
      return { result: use(globalThis[area]) };
    } catch {
      return null;
    }
  }

  function refresh(): void {
    const text = withStorage((storage) => storage.getItem(key))?.result ?? null;
    if (text === lastText) return;
    lastText = text;
    const withUnsaved = (value: Value): Value => unsaved.reduce((edited, edit) => edit(edited), value);
    try {
      store.setState({ value: withUnsaved(text === null ? format.empty : format.read(text)), damage: null });
    } catch (error) {
      // Set aside, so that the next save does not destroy what a user might still mend.
      withStorage((storage) => storage.setItem(`${key}.unreadable`, text ?? ""));
      store.setState({ damage: (error as Error).message });
    }
  }

  function update(edit: (value: Value) => Value): void {
    refresh();
    const value = edit(store.getState().value);
    const text = format.write(value);
    const isKept = withStorage((storage) => storage.setItem(key, text)) !== null;
    if (isKept) lastText = text;
    unsaved = isKept ? [] : [...unsaved, edit];
    store.setState({ value, isKept, damage: null });
  }

  refresh();
  globalThis.addEventListener?.("storage", refresh);
  return { ...store, update };
}
