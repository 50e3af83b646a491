import { css, type CSSResult } from 'lit';

export const duelStyles: CSSResult = css`
  hangman-game::part(health) {
    display: none;
  }
  hangman-game::part(scene) {
    display: block;
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
  }
  [part~='side'] {
    position: relative;
    min-width: 0;
    padding-bottom: 0.4em;
    overflow: hidden;
    border: 0.2em solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  hangman-health {
    padding-inline: 0.3em;
  }
  /* Along the foot of the computer's side, so that nothing moves when it goes. */
  [part~='side'] progress {
    position: absolute;
    inset: auto 0 0;
    width: 90%;
    height: 0.6em;
    margin-block: 0;
  }
  .name {
    display: grid;
    place-content: center;
    min-height: 3.2em;
    margin-bottom: 0.4em;
    padding: 0.2em 0.4em;
    font-weight: 700;
    transition: background-color 0.2s;
  }
  [part~='turn'] {
    border-color: var(--accent);
  }
  [part~='turn'] .name {
    background: var(--accent);
    color: var(--on-accent);
  }
  @container (min-width: 30em) {
    .name {
      min-height: 2em;
      font-size: 1.2em;
    }
  }
  @media (forced-colors: active) {
    [part~='side']:not([part~='turn']) {
      border: 0.2em dotted GrayText;
    }
  }
`;
