import { css, type CSSResult } from 'lit';

export const gameStyles: CSSResult = css`
  :host {
    max-width: 46em;
    margin-inline: auto;
  }
  .game {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    line-height: 1.35;
    text-align: center;
    outline: 0;
  }
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    align-items: center;
  }
  slot:not([name]) {
    display: block;
    text-align: start;
  }
  @container (min-width: 34em) {
    .scene {
      --picture-size: 9em;
      grid-template-columns: 11em minmax(0, 1fr);
      gap: 1.5em;
    }
  }
  [aria-busy='true'] {
    opacity: 0;
    animation: show 0s 1s forwards;
  }
  @keyframes show {
    to {
      opacity: 1;
    }
  }
  .clues {
    min-height: 1.9em;
  }
  .chip {
    min-height: 24px;
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: var(--surface);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  button.chip {
    min-height: 2.1em;
    border-color: var(--line);
    background: none;
    color: inherit;
  }
  .chip[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  .clue {
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
  }
  .clue > * {
    margin-top: 0.3em;
    animation: rise 0.3s;
  }
  .picture,
  img {
    flex: none;
    font-size: clamp(3em, 11cqi, 4.2em);
    line-height: 1.2;
  }
  img {
    width: 2em;
    height: 1.5em;
    border-radius: 0.15em;
    object-fit: contain;
    /* A long press would show the file's name, which is often the answer. */
    pointer-events: none;
  }
  .broken,
  .covered hangman-word,
  .covered .clue,
  .covered slot:not([name]) {
    visibility: hidden;
  }
  [part='message'] {
    display: grid;
    place-content: center;
    min-height: 2.7em;
    font-weight: 600;
  }
  .repeat,
  .unsent,
  .invalid {
    padding: 0 0.6em;
    border-radius: var(--radius);
    background: #f5b30040;
    animation: pop 0.25s;
  }
  /* The keyboard and the cards share one cell, so nothing moves when one replaces the other. */
  .stage {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .scene + .stage {
    min-height: 11em;
  }
  .tiles .stage {
    min-height: 0;
  }
  .stage > * {
    grid-area: 1/1;
  }
  /* Out of the flow, so that no key moves when a click brings the focus. */
  .stage > small {
    position: absolute;
    inset: auto 0 100%;
    line-height: 1.3;
    opacity: 0.8;
  }
  .game:focus-within .stage > small {
    display: none;
  }
  @media (pointer: coarse) {
    .stage > small {
      display: none;
    }
  }
  .away {
    visibility: hidden;
  }
  .card {
    display: grid;
    gap: 0.4em;
    place-content: center;
    place-items: center;
    align-self: stretch;
    padding: 0.8em 1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    animation: rise 0.3s;
  }
  .won {
    background: color-mix(in srgb, var(--hit) 16%, transparent);
  }
  .problem {
    border-color: var(--miss);
    background: color-mix(in srgb, var(--miss) 9%, transparent);
  }
  /* Held back for a moment, so that a quick load does not flash. */
  .loading {
    animation: rise 0.3s 0.2s backwards;
  }
  .tools,
  .solve {
    display: flex;
    gap: 0.4em;
    justify-content: center;
  }
  .tools {
    flex-wrap: wrap;
  }
  .solve {
    flex: 1 1 10em;
    max-width: 22em;
  }
  [dir='rtl'] .solve .icon {
    scale: -1 1;
  }
  /* On a short screen the pictures and the gaps shrink, so that the word and all the keys show at once. */
  @media (max-height: 42em) and (max-width: 36em), (max-height: 32em) {
    .game {
      --key-height: 7.2svh;
      --word-gap: 0;
      gap: 0.3em;
    }
    .scene {
      --picture-size: clamp(3em, 28svh - 5em, 7em);
      gap: 0;
    }
    .clue > :is(.picture, img) {
      font-size: clamp(1.8em, 6svh, 3em);
    }
    [part='message'] {
      min-height: 2.2em;
      line-height: 1.1;
    }
  }
  /* On a phone that is held sideways, the keys stand beside the word. */
  @media (max-height: 32em) {
    @container (min-width: 30em) {
      .game:has(> .scene) {
        --key-height: 12svh;
        grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
        column-gap: 1em;
      }
      .scene {
        --picture-size: clamp(3em, 22svh, 7em);
        grid-row: span 2;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
      }
      .tools ~ * {
        grid-column: 1/-1;
      }
      .scene + .stage {
        margin-top: 1em;
      }
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.5em;
    }
  }
`;
