/** `Intl` objects are slow to make, and text is drawn on every key press. */
export function memoize<Value>(make: (locale: string) => Value): (locale: string) => Value {
  const made = new Map<string, Value>();
  return (locale: string): Value => {
    const value = made.get(locale) ?? make(locale);
    made.set(locale, value);
    return value;
  };
}
