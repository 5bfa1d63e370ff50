/** What was typed and not yet saved, kept in this browser so that it outlives a reload or a sign-out. */

export function keepDraft(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`tamerhall:${key}`);
    else localStorage.setItem(`tamerhall:${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The text is still on the screen.
  }
}

export function keptDraft<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`tamerhall:${key}`) ?? "null") as T | null;
  } catch {
    return null;
  }
}
