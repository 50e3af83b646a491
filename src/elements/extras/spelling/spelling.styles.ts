import { css, type CSSResult } from 'lit';

export const spellingStyles: CSSResult = css`
  .spell .stage,
  .spell .clues {
    min-height: 0;
  }
  /* The drawing is hangman's, and the end card shows the word. */
  .spell hangman-health::part(picture),
  .spell:has([part='difference']) hangman-word,
  .spell:has(.card) [part='message'],
  .spell:has(.only-try, .card) hangman-health {
    display: none;
  }
  .game.spell,
  .game.spell:has(> .scene),
  .spell .scene {
    grid-template-columns: minmax(0, 1fr);
  }
  .spell .clue {
    font-size: 1.15em;
  }
  .spell .card {
    grid-template-columns: minmax(0, 1fr);
  }
  .writing {
    display: grid;
    gap: 0.5em;
    justify-items: center;
    width: 100%;
  }
  .writing .solve {
    width: 100%;
  }
  .writing input {
    min-height: 0;
    border: 2px solid var(--accent);
    outline-color: var(--accent);
    outline-offset: -2px;
    font-size: 1.5em;
    text-align: center;
  }
  .writing .round {
    width: 3.2em;
    background: var(--accent);
    color: var(--on-accent);
  }
  .writing .row {
    gap: 2px;
    width: 100%;
    max-width: 28em;
  }
  .writing .row button {
    width: calc(10% - 2px);
    min-height: 2.1em;
    padding: 0;
    font-size: 1.1em;
  }
  [aria-pressed='true'] {
    outline: 2px solid var(--accent);
  }
  [part='difference'] {
    display: grid;
    margin-bottom: 0.3em;
    overflow-wrap: anywhere;
  }
  [part='difference'] b {
    font-size: 1.6em;
    white-space: pre-wrap;
  }
  del,
  ins {
    border-radius: 0.15em;
    background: color-mix(in srgb, var(--miss) 25%, transparent);
    text-decoration: line-through 0.12em var(--miss);
  }
  ins {
    background: color-mix(in srgb, var(--hit) 30%, transparent);
    text-decoration: underline 0.12em;
    text-underline-offset: 0.2em;
  }
  @media (max-height: 32em) {
    .spell .card {
      gap: 0.2em;
      padding-block: 0.4em;
    }
    .spell:has(.card) .scene {
      display: none;
    }
  }
`;
