import { attribute, nameOf, ownText, select, type XmlNode } from './xml.js';

/** Deleted text, a second copy for old programs, pronunciation guides, and settings. */
const UNSEEN = /^(del|moveFrom|Fallback|rPh|rt|pPr)$/;

const MARKS: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** A switch such as `<w:vanish/>` is on unless its value says otherwise. */
export const isOn = ([node]: XmlNode[]): boolean => !!node && !/^(0|false|off)$/.test(attribute(node, 'val') ?? '');

/** Whether an element is no part of what the author wrote, or is hidden. */
export function isUnseen(node: XmlNode): boolean {
  const name = nameOf(node);
  if (name === 'r') return isOn(select(node, 'rPr', 'vanish'));
  // An empty form field shows a prompt, such as "Click here to enter text".
  if (name === 'sdt') return isOn(select(node, 'sdtPr', 'showingPlcHdr'));
  return UNSEEN.test(name);
}

/** The text of a Word paragraph or an Excel string, which is split into runs wherever the formatting changes. */
export function runText(node: XmlNode): string {
  let text = '';
  for (const child of node.children) {
    if (typeof child === 'string') continue;
    const name = nameOf(child);
    // A paragraph in a paragraph is in a text box, and is read by itself.
    if (name === 'p' || isUnseen(child)) continue;
    // Word writes an emoji as its code point.
    if (name === 'symEx') text += String.fromCodePoint(parseInt(attribute(child, 'char') ?? '', 16));
    else text += name === 't' ? ownText(child) : (MARKS.get(name) ?? runText(child));
  }
  return text;
}
