import { byId } from './dom.js';

const CONFIRMATION_MS = 2500;

/** Makes each `<button data-copy="ID">` copy that field. */
export function setUpCopying(): void {
  const status = byId('copy-status', HTMLElement);
  for (const button of document.querySelectorAll<HTMLButtonElement>('[data-copy]')) {
    const field = byId(button.dataset.copy ?? '', HTMLInputElement);
    const label = button.textContent;
    let timer: ReturnType<typeof setTimeout>;
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(field.value);
        button.textContent = status.textContent = 'Copied';
      } catch {
        // A site without HTTPS has no clipboard, and a browser may refuse it.
        field.focus();
        button.textContent = status.textContent = 'Selected: copy it now';
      }
      clearTimeout(timer);
      timer = setTimeout(() => {
        button.textContent = label;
        status.textContent = '';
      }, CONFIRMATION_MS);
    };
    field.addEventListener('focus', () => field.select());
    button.addEventListener('click', () => void copy());
  }
}
