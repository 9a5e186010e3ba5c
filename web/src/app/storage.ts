// Browser storage may be absent, blocked or full. A key holds its format's version, as in "v1.theme".
const PREFIX = "ladderscope.";

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether the text was kept. Null removes the key. */
export function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
