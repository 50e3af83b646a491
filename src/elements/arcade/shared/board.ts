import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Session } from '../../../core/modes/session.js';
import type { WordAttributes } from '../../shared/word-attributes.js';
import { releasesSession } from './releases-session.js';

/** The attributes that a tag hands on to the tags inside it. A new one needs only its name here. */
const LOOK = [
  'picture',
  'keyboard',
  'keyScope',
  'hints',
  'reveals',
  'speak',
  'sounds',
] as const satisfies readonly (keyof WordAttributes)[];

export type Look = Partial<Pick<WordAttributes, (typeof LOOK)[number]>>;

/** A tag's look, with the player's choices over it. */
export function lookOf(host: Look, chosen: Readonly<Partial<Record<string, string>>> = {}): Look {
  return Object.fromEntries(LOOK.map((name) => [name, chosen[name] ?? host[name]]));
}

/** In a template's tag, sets these properties on the element. */
export function assign(properties: object): unknown {
  return ref((element) => element && Object.assign(element, properties));
}

/** Hands a tag's own picture on to the tag inside it. Only if there is one, since even an empty slot replaces the drawing. */
export function pictureSlot(host: Element): unknown {
  return host.querySelector(':scope > [slot=picture]') ? html`<slot name="picture" slot="picture"></slot>` : nothing;
}

export interface Board {
  readonly session: Session;
  /** A tag can pass itself. */
  readonly look: Look;
  /** The game goes on to `session.next()` unless this calls `preventDefault()`. */
  readonly onAgain?: (event: Event) => void;
  /** The game shows its rest screen unless this calls `preventDefault()`. */
  readonly onQuit?: (event: Event) => void;
  /** Whether a wrong word passes the turn to another player. */
  readonly takesTurns?: boolean;
  /** For the game's slots: `picture`, `heading`, `result` and `again`. */
  readonly content?: unknown;
}

/** After a wrong word, the next player's letters are guesses, and must not go into the field. */
function leaveAnswerField({ currentTarget, detail }: HTMLElementEventMap['hangman-guess']): void {
  const game = currentTarget as HTMLElement;
  const isWrongWord = detail.outcome === 'miss' && detail.state.guesses.at(-1)?.kind === 'word';
  if (isWrongWord && game.shadowRoot?.activeElement?.closest('[part=solve]')) game.focus({ preventScroll: true });
}

/** A `<hangman-game>` that plays a session. */
export function board({ session, look, onAgain, onQuit, takesTurns, content }: Board): TemplateResult {
  return html`<hangman-game
    data-focus
    exportparts="key,unused,hit,miss,slot,hidden,found,given,missed,plain,picture,marker,lost,message,category,hint,hint-button,image,reveal,clock,listen,mute,solve,difference,note,end,again,quit"
    ${assign(lookOf(look))}
    ${releasesSession()}
    .session=${session}
    @hangman-again=${onAgain}
    @hangman-guess=${takesTurns ? leaveAnswerField : undefined}
    @hangman-quit=${onQuit}
  >${content}</hangman-game>`;
}
