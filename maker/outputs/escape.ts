/** What XML 1.0 has no way to hold: most control characters, halves of pairs, and two non-characters. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** By name, since Moodle escapes a numbered entity in a manifest a second time. */
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For text and attributes in double quotes, in HTML and XML alike. */
export function escapeMarkup(text: string): string {
  return text.replace(NOT_XML, '').replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** Respells the two sequences that end or derail a script element. In a string or a pattern they keep their meaning. */
export function inlineScript(code: string): string {
  const safe = code.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');
  return `<script>${safe}</script>`;
}
