import { css, type CSSResultGroup } from 'lit';
import { baseStyles, containerStyles } from '../../shared/base.styles.js';
import { controlStyles } from '../../shared/controls.styles.js';

const layout = css`
  :host {
    max-width: 46em;
    margin-inline: auto;
  }
  .screen,
  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
    align-content: start;
    line-height: 1.35;
    outline: 0;
  }
  /* The arcade's own rows must not push the keys off a small phone. */
  @media (max-height: 42em) {
    .screen {
      gap: 0.3em;
    }
    hangman-game::part(image) {
      zoom: 0.75;
    }
  }
  .panel {
    width: min(100%, 28em);
    margin-inline: auto;
  }
  .wide {
    width: min(100%, 36em);
  }
  h2,
  .centred,
  .placeholder,
  .delivery {
    text-align: center;
  }
  h2:focus-visible {
    outline: 0;
  }
  .player-code {
    display: block;
    margin-top: 0.2em;
    font-size: 1.5em;
    user-select: all;
  }
  .problem {
    border-color: var(--miss);
  }
  .fault {
    padding-inline-start: 0.6em;
    border-inline-start: 0.25em solid var(--miss);
    font-weight: 600;
  }
  /* Out of the flow but not hidden, so that screen readers are listening when text arrives. */
  .fault:empty {
    position: absolute;
    border: 0;
  }
  .delivery {
    min-height: 1.35em;
  }
  [aria-invalid] {
    border-color: var(--miss);
  }
  a {
    color: inherit;
  }
`;

export const arcadeStyles: CSSResultGroup = [baseStyles, containerStyles, controlStyles, layout];
