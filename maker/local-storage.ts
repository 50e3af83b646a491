// `localStorage` throws where it is blocked or full. These calls never do.

export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the item. Tells whether it worked. */
export function writeItem(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The unchecked fields of a stored record. A missing or damaged one has none. */
export function fieldsOf<Fields>(text: string | null): Partial<Fields> & { version?: number } {
  try {
    return { ...(JSON.parse(text ?? '{}') as Partial<Fields>) };
  } catch {
    return {};
  }
}
