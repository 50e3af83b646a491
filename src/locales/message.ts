/** A text with `{named}` values in it, or one text for each plural category of its `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages = Readonly<Record<string, Message>>;

/** Another language's version of one English file. */
export type Translation<English> = Record<keyof English, Message>;

/** The text that a round shows, with the way to fetch the rest of its language. */
export interface FirstText {
  readonly firstText: object;
  readonly loadLate: () => Promise<{ lateText: object }>;
}

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

type Names<English> = NamesIn<English extends { other: infer Text } ? Text : English>;

/** The values that an English message names, as an argument that can be left out where it names none. */
export type Values<English> = [Names<English>] extends [never]
  ? [values?: object]
  : [values: Record<Names<English>, string | number>];

/** Gives a message in one language, with its values filled in. */
export type Translate<English> = <Key extends keyof English & string>(key: Key, ...values: Values<English[Key]>) => string;

const pluralRules = new Map<string, Intl.PluralRules>();

export function directionOf(text: string): 'ltr' | 'rtl' {
  return /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}]/u.test(text) ? 'rtl' : 'ltr';
}

function formFor(message: Message, locale: string, count: number): string {
  if (typeof message === 'string') return message;
  // Kept, since `Intl` objects are slow to make and text is drawn on every key press.
  const rules = pluralRules.get(locale) ?? new Intl.PluralRules(locale);
  pluralRules.set(locale, rules);
  return message[rules.select(count)] ?? message.other;
}

export function fill(message: Message, locale: string, values: object): string {
  const named = values as Readonly<Partial<Record<string, string | number>>>;
  const template = formFor(message, locale, Number(named.count));
  return template.replace(/\{(\w+)\}/g, (field, name: string) => {
    const value = named[name] ?? field;
    // Isolated where directions could mix, so that a Hebrew word does not reorder an English sentence.
    const isMixed = typeof value === 'string' && value && directionOf(value) !== directionOf(template);
    return isMixed ? `\u2068${value}\u2069` : String(value);
  });
}
