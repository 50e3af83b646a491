// A term's workbook, and the presses that make an assignment of it.
import { inline, xlsxParts, zip } from '../../core/words/documents-builders.js';

const WORKSHEET = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';

/** A file with a sheet for each entry of `weeks`, which holds that sheet's rows of a word and its hint. */
export function workbookOf(weeks) {
  const parts = xlsxParts('');
  const sheets = Object.entries(weeks).map(([name, rows], index) => {
    const xml = [['Word', 'Hint'], ...rows].map((cells) => `<row>${cells.map((cell) => inline(cell)).join('')}</row>`);
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
    return {
      entry: `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index}"/>`,
      link: `<Relationship Id="rId${index}" Type="${WORKSHEET}" Target="worksheets/sheet${index + 1}.xml"/>`,
    };
  });
  parts['xl/workbook.xml'] = `<workbook><sheets>${sheets.map(({ entry }) => entry).join('')}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${sheets.map(({ link }) => link).join('')}</Relationships>`;
  return Buffer.from(zip(parts));
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });

/** Takes the words that are offered, and waits for the page of the assignment with this title. */
export async function assignNextWeek(page, title) {
  await button(page, 'New assignment').click();
  await button(page, 'Make the assignment').click();
  await heading(page, title).waitFor();
}

/** From any of the maker's pages. It ends on the page of classes. */
export async function addClass(page, name, pupils) {
  await page.evaluate(() => (location.hash = 'classes'));
  const form = page.getByLabel('Name of the class');
  await form.or(button(page, 'New class')).click();
  await form.fill(name);
  await page.getByLabel('Paste your class list').fill(pupils.join('\n'));
  await button(page, 'Save the class').click();
  await page.getByRole('heading', { name }).waitFor();
}
