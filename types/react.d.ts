import type { HangmanHandlers, HangmanProps, HangmanTag } from 'hangman-elements/elements';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
type Tags = { [Tag in HangmanTag]: Common<HTMLElementTagNameMap[Tag]> & HangmanProps<Tag> & HangmanHandlers };

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
    interface IntrinsicElements extends Tags {}
  }
}
