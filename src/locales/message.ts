/** A text with `{named}` values in it, or one text for each plural category of its `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages = Readonly<Record<string, Message>>;

/** Another language's version of one English file. */
export type Translation<English> = Record<keyof English, Message>;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

type Names<English> = NamesIn<English extends { other: infer Text } ? Text : English>;

/** The values that an English message names, as an argument that can be left out where it names none. */
export type Values<English> = [Names<English>] extends [never]
  ? [values?: object]
  : [values: Record<Names<English>, string | number>];
