/** Whether two flat objects are alike. Arrays and choices of columns count as alike by their content. */
export function sameFields(one: object, other: object): boolean {
  const [first, second] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  const same = (name: string): boolean =>
    Object.is(first[name], second[name]) ||
    ((Array.isArray(first[name]) || name === 'columns') && JSON.stringify(first[name]) === JSON.stringify(second[name]));
  return Object.keys({ ...one, ...other }).every(same);
}
