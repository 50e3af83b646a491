import type { HangmanHandlers, HangmanProps, HangmanTag } from 'hangman-elements/elements';
import type { HTMLAttributes } from 'svelte/elements';

type Tags = { [Tag in HangmanTag]: HTMLAttributes<HTMLElementTagNameMap[Tag]> & HangmanProps<Tag> & HangmanHandlers };

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
  interface SvelteHTMLElements extends Tags {}
}
