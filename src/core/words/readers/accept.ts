// The column of other right answers. Its name is kept out of column-names.ts, since lists often hold "accept" as a word.

export const isAcceptName = (name: string = ''): boolean =>
  /^\s*(accept(ed)?([ _]?answers?)?|also[ _]?(accept(ed)?|right|correct))\s*$/i.test(name);

/** Several lines are an answer each. In one line, a mark parts them unless the word has it too, as a saying has commas. */
export function splitAnswers(cell: string, word: string): string[] {
  const marks = Array.from(',;/|،、').filter((mark) => !word.includes(mark));
  return cell.split(cell.includes('\n') ? '\n' : new RegExp(`[${marks.join('')}]`));
}
