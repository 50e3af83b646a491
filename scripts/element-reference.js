// Compares docs/reference.md with the custom elements manifest, or rewrites that page with --write.
import { manifestTags, keepInStep } from './generated.js';

const cell = (text = '') => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
const code = (text) => (text ? `\`${cell(text)}\`` : '');

const nameOf = (row) => row.find(Boolean);
const table = (columns, rows) =>
  [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The tag under which each row was first written. */
const firstTags = new Map();

/** A row that an earlier tag has word for word is only named, since the arcade's tags share most of theirs. */
function tables(tagName, kinds) {
  const own = [];
  const shared = new Map();
  for (const [kind, columns, rows] of kinds) {
    const keyOf = (row) => JSON.stringify([kind, row]);
    for (const row of rows) if (!firstTags.has(keyOf(row))) firstTags.set(keyOf(row), tagName);
    const rowsOf = (tag) => rows.filter((row) => firstTags.get(keyOf(row)) === tag);
    for (const tag of new Set(rows.map((row) => firstTags.get(keyOf(row))))) {
      if (tag === tagName) own.push(table(columns, rowsOf(tag)));
      else shared.set(tag, [...(shared.get(tag) ?? []), `- ${kind}: ${rowsOf(tag).map(nameOf).join(', ')}`]);
    }
  }
  const sentences = [...shared].map(([tag, names]) => `These are as in [\`<${tag}>\`](#${tag}):\n${names.join('\n')}`);
  return [...sentences, ...own];
}

function section({
  tagName,
  description,
  members = [],
  attributes = [],
  events = [],
  slots = [],
  cssParts = [],
  cssProperties = [],
}) {
  const described = (kind) => members.filter((member) => member.kind === kind && member.description);
  const attributeOf = ({ name }) => attributes.find(({ fieldName }) => fieldName === name)?.name;
  const named = (items) => items.map((item) => [code(item.name) || '(default)', cell(item.description)]);
  const signature = ({ name, parameters = [] }) => `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [
    `## \`<${tagName}>\`\n\n${description}`,
    ...tables(tagName, [
      [
        'Attributes and properties',
        ['Attribute', 'Property', 'Meaning'],
        described('field').map((field) => [code(attributeOf(field)), code(field.name), cell(field.description)]),
      ],
      ['Methods', ['Method', 'Does'], described('method').map((method) => [code(signature(method)), cell(method.description)])],
      ['Events', ['Event', 'When'], named(events)],
      ['Slots', ['Slot', 'For'], named(slots)],
      ['Parts', ['Part', 'Is'], named(cssParts)],
      [
        'Custom properties',
        ['Custom property', 'Default', 'For'],
        cssProperties.map((item) => [code(item.name), code(item.default), cell(item.description)]),
      ],
    ]),
  ].join('\n\n');
}

const ORDER = ['game', 'health', 'word', 'keyboard', 'list-preview', 'arcade', 'duel', 'campaign', 'teams', 'scoreboard'].map(
  (name) => `hangman-${name}`,
);
const tags = manifestTags().sort((one, other) => ORDER.indexOf(one.tagName) - ORDER.indexOf(other.tagName));
const intro =
  '# Element reference\n\nLook here for the name of an attribute, an event or a part. This game uses one of each:\n\n```html\n' +
  '<hangman-game lives="5"></hangman-game>\n<style>hangman-game::part(key) { font-weight: 400; }</style>\n' +
  "<script>addEventListener('hangman-end', ({ detail }) => console.log(detail.state.status));</script>\n```\n\n" +
  '`npm run api` writes this page from the source. Every attribute is optional, and its property also takes the ' +
  "attribute's string.\nEvery event bubbles and is composed. Every tag follows the `lang` that it inherits.";

keepInStep('docs/reference.md', `${[intro, ...tags.map(section)].join('\n\n')}\n`);
