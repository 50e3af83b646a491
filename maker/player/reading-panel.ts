// The "Aa" panel: larger text, wider spacing and a typeface for early readers. See docs/formats.md for what it stores.
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldsOf, readItem, writeItem } from '../local-storage.js';
import { t } from './text.js';

const VERSION = 1;
const LABELS = { larger: 'pupilLarger', spaced: 'pupilSpaced', early: 'pupilEarlyFont' } as const;
type Choice = keyof typeof LABELS;
const CHOICES = Object.keys(LABELS) as Choice[];

/** A file has no site to fetch Andika from. The other typefaces are those on a device that also have a handwritten a and g. */
const STYLES = `
  html.larger { font-size: 125%; }
  html.larger body { font-size: clamp(1rem, 0.25rem + 2.5vmin, 2rem); }
  html.spaced body { letter-spacing: 0.12em; word-spacing: 0.16em; line-height: 1.8; }
  html.spaced :is(button, input) { letter-spacing: inherit; }
  html.spaced :is(:lang(ar), :lang(hi)) { letter-spacing: 0; }
  html.early body { font-family: Andika, 'Chalkboard SE', 'Comic Sans MS', 'Comic Neue', system-ui, sans-serif; }
  dialog.reading label { display: flex; gap: 0.6em; align-items: center; min-height: 2.5em; margin: 0; font-size: 1em; font-weight: 400; text-align: start; }
  dialog.reading input { flex: none; width: 1.4em; height: 1.4em; accent-color: var(--hangman-accent); }
  dialog.reading .button { margin-top: 0.5em; }`;

const page = document.documentElement.classList;
const dialog = Object.assign(document.createElement('dialog'), { className: 'reading' });
const typeface = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'fonts/andika.css' });
const isFile = !!document.querySelector('main[data-game]');

dialog.setAttribute('aria-labelledby', 'reading-title');
// The game takes the keys of the whole page.
dialog.addEventListener('keydown', (event) => event.stopPropagation());
document.head.append(Object.assign(document.createElement('style'), { textContent: STYLES }));

function apply(choice: Choice, isOn: boolean): void {
  page.toggle(choice, isOn);
  if (page.contains('early') && !isFile && !typeface.isConnected) document.head.append(typeface);
}

export function applyStored(key: string): void {
  const stored = fieldsOf<Record<Choice, boolean>>(readItem(key));
  for (const choice of CHOICES) apply(choice, stored[choice] === true);
}

export function openPanel(key: string): void {
  const box = (choice: Choice): TemplateResult => {
    const change = ({ target }: Event): void => {
      apply(choice, (target as HTMLInputElement).checked);
      const chosen = CHOICES.filter((one) => page.contains(one)).map((one) => [one, true] as const);
      // With nothing stored, the next visit need not fetch this panel.
      writeItem(key, chosen.length ? JSON.stringify({ version: VERSION, ...Object.fromEntries(chosen) }) : null);
    };
    return html`<label><input type="checkbox" .checked=${live(page.contains(choice))} @change=${change} />${t(LABELS[choice])}</label>`;
  };
  render(
    html`<h2 id="reading-title">${t('pupilReading')}</h2>
      ${CHOICES.map(box)}
      <button class="button primary" @click=${(): void => dialog.close()}>${t('pupilClose')}</button>`,
    dialog,
  );
  if (dialog.open) return;
  document.body.append(dialog);
  dialog.showModal();
}
