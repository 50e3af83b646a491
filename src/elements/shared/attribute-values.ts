/** An attribute that is absent or blank is not set. */
export function given<Value>(value: Value | null | undefined): Value | undefined {
  return value === null || (typeof value === 'string' && !value.trim()) ? undefined : value;
}

/** HTML's own keywords ignore letter case, so ours do too. The engine checks the choice. */
export function keyword<Choice extends string>(value: Choice | null | undefined): Choice | undefined {
  return given(value)?.trim().toLowerCase() as Choice | undefined;
}

/** A boolean attribute, whose property may be given the attribute's string. */
export function isOn(value: boolean | string | null | undefined): boolean {
  return value === '' || (!!value && value !== 'false');
}

/** Text that is no number goes through as it is, for the engine to refuse and quote. */
export function asNumber(value: number | string | null | undefined): number | undefined {
  return (Number(value) || given(value)) as number | undefined;
}
