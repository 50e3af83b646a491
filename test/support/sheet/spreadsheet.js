// A stand-in for a Google spreadsheet that is at least as strict as the real one.

const MAX_CELL_LENGTH = 50_000;
const MAX_CELLS = 10_000_000;

/** Shows the script only these members: asking for another is a breach. */
export function only(name, members, rules) {
  return new Proxy(members, {
    get: (target, key) =>
      Object.hasOwn(target, key) ? target[key] : rules.breach(`${name}.${String(key)} is not in the stand-in`),
  });
}

/** What Sheets keeps of a written value: it reads text as if it had been typed. */
export function entered(value) {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (Object.prototype.toString.call(value) === '[object Date]') return new Date(value.getTime());
  if (typeof value !== 'string') throw new Error(`A cell cannot hold ${typeof value}`);
  if (value.length > MAX_CELL_LENGTH)
    throw new Error(`Your input contains more than ${MAX_CELL_LENGTH} characters in a single cell.`);
  if (value.startsWith("'")) return value.slice(1);
  if (value.trim() && !Number.isNaN(Number(value))) return Number(value);
  if (/^[=+-]./.test(value)) return { formula: value };
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  if (/^(\d+[-/:]\d+([-/:]\d+)?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d+)$/i.test(value))
    return new Date(value);
  return value;
}

const readBack = (cell = '') => (cell.formula ? '#FORMULA' : cell);

const reading = (name, rules, read) => () => {
  rules.read(name);
  return read();
};

function rangeOf(tab, rules, top, left, height, width) {
  if (![top, left, height, width].every((number) => Number.isInteger(number) && number >= 1)) {
    throw new Error('The position and size of a range must be at least 1.');
  }
  if (top + height - 1 > tab.maxRows || left + width - 1 > tab.maxColumns) {
    throw new Error('The coordinates of the range are outside the dimensions of the sheet.');
  }
  const format = () => {
    rules.write(tab.name);
    return range;
  };
  const members = {
    getValues: reading(tab.name, rules, () =>
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => readBack(tab.rows[top - 1 + y]?.[left - 1 + x])),
      ),
    ),
    setValues(values) {
      if (values.length !== height || values.some((row) => row.length !== width))
        throw new Error('The data does not match the range.');
      rules.write(tab.name);
      const rows = Array.from(values, (row) => Array.from(row, entered));
      rows.forEach((row, y) => row.forEach((cell, x) => ((tab.rows[top - 1 + y] ??= [])[left - 1 + x] = cell)));
      return range;
    },
    setFontWeight: format,
    // Plain-text format is not known to stop formulas, so here it stops nothing.
    setNumberFormat: format,
  };
  const range = only('Range', members, rules);
  return range;
}

function sheetOf(tab, tabs, rules) {
  const members = {
    getLastRow: reading(tab.name, rules, () => tab.rows.findLastIndex((row) => row?.some((cell) => cell !== '')) + 1),
    getMaxRows: reading(tab.name, rules, () => tab.maxRows),
    getMaxColumns: reading(tab.name, rules, () => tab.maxColumns),
    getRange: (...place) => rangeOf(tab, rules, ...place),
    setFrozenRows: () => rules.write(tab.name),
    insertRowsAfter(row, count) {
      rules.write(tab.name);
      if (row !== tab.maxRows) rules.breach('The stand-in inserts rows only at the end');
      const cells = [...tabs.values()].reduce((sum, { maxRows, maxColumns }) => sum + maxRows * maxColumns, 0);
      if (cells + count * tab.maxColumns > MAX_CELLS) throw new Error(`This would take the workbook above ${MAX_CELLS} cells.`);
      tab.maxRows += count;
    },
    insertColumnsAfter(column, count) {
      rules.write(tab.name);
      if (column > tab.maxColumns) throw new Error('Those columns are out of bounds.');
      for (const row of tab.rows) row.splice(column, 0, ...Array(count).fill(''));
      tab.maxColumns += count;
    },
    deleteColumns(first, count) {
      rules.write(tab.name);
      if (first + count - 1 > tab.maxColumns) throw new Error('Those columns are out of bounds.');
      for (const row of tab.rows) row.splice(first - 1, count);
      tab.maxColumns -= count;
    },
  };
  return only('Sheet', members, rules);
}

export const newTab = (name, rows = []) => ({ name, rows, maxRows: 1000, maxColumns: 26 });

/** The script's view of `tabs`, a map from name to `newTab`. `rules` hears of each read, write and breach. */
export function spreadsheetOf(id, tabs, rules) {
  const members = {
    getId: () => id,
    getSheetByName: (name) => (tabs.has(name) ? sheetOf(tabs.get(name), tabs, rules) : null),
    insertSheet(name) {
      rules.write(name);
      if (tabs.has(name)) throw new Error(`A sheet with the name "${name}" already exists.`);
      tabs.set(name, newTab(name));
      return sheetOf(tabs.get(name), tabs, rules);
    },
  };
  return only('Spreadsheet', members, rules);
}
