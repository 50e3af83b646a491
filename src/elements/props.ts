import type { LitElement } from 'lit';
import type { HangmanEventMap } from './shared/events.js';

/** The name of each of our tags. The arcade's join once `hangman-elements/arcade` is imported. */
export type HangmanTag = Extract<keyof HTMLElementTagNameMap, `hangman-${string}`>;

/** Every input is optional, unlike a method or a getter. Only the game's `state`, an accessor, cannot be declared so. */
type InputName<Element, Name extends keyof Element> = Name extends keyof LitElement
  ? never
  : Name extends 'state'
    ? Name
    : Element extends Record<Name, unknown>
      ? never
      : Name;

type Inputs<Element> = { [Name in keyof Element as InputName<Element, Name>]?: Element[Name] };

/** The properties that a template may set on a tag, without those that every HTML element has. */
export type HangmanProps<Tag extends HangmanTag> = Inputs<HTMLElementTagNameMap[Tag]>;

/** A handler for each event, named as React and Svelte name them: `onhangman-end`. All events bubble, so any tag may take any. */
export type HangmanHandlers = {
  [Type in keyof HangmanEventMap as `on${Type}`]?: (event: HangmanEventMap[Type]) => void;
};
