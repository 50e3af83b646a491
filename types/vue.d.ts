import type { HangmanEventMap, HangmanProps, HangmanTag } from 'hangman-elements/elements';
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';

type Events = { [Type in keyof HangmanEventMap]: (event: HangmanEventMap[Type]) => void };

/** Vue checks a tag as it checks a component: by the `$props` and `$emit` of its instance. */
type Tags = {
  [Tag in HangmanTag]: new () => HTMLElementTagNameMap[Tag] & {
    $props: HTMLAttributes & PublicProps & HangmanProps<Tag>;
    $emit: EmitFn<Events>;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
  interface GlobalComponents extends Tags {}
}
