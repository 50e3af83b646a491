import { css, type CSSResult } from 'lit';

export const menuStyles: CSSResult = css`
  .welcome {
    display: grid;
    gap: 0.3em 1em;
    padding-block: 0.3em;
    text-align: center;
  }
  .welcome h2 {
    font-size: clamp(1.6em, 6cqi, 2.2em);
  }
  .welcome button,
  .extras button {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: max(2.4em, 24px);
    padding-inline: min(1.1em, 3cqi);
    border-radius: calc(2 * var(--radius));
    background: color-mix(in srgb, var(--accent) 15%, transparent);
  }
  .extras .icon {
    flex: none;
    width: 1.2em;
  }
  .modes {
    display: grid;
    gap: 0.6em;
  }
  .mode {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.8em;
    padding: 0.5em 0.6em 0.65em;
    border-radius: calc(1.6 * var(--radius));
    background: color-mix(in srgb, var(--tint) 16%, transparent);
    box-shadow: inset 0 -0.2em color-mix(in srgb, var(--tint) 45%, transparent);
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .play {
    --tint: var(--accent);
  }
  .duel {
    --tint: #ee5d50;
  }
  .campaign {
    --tint: #2fb8a6;
  }
  .reader {
    --tint: #f5b31f;
  }
  button.play {
    background: var(--accent);
    box-shadow: inset 0 -0.2em #0003;
    color: var(--on-accent);
    outline-color: var(--accent);
  }
  .mode .picture {
    grid-row: span 2;
    align-self: center;
    width: 4.2em;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .mode b {
    align-self: end;
    font-size: 1.15em;
    line-height: 1.25;
  }
  .mode span {
    font-size: 0.875em;
  }
  @container (max-width: 24em) {
    .extras .icon {
      display: none;
    }
  }
  @container (min-width: 34em) {
    .welcome {
      grid-template-columns: minmax(0, 1fr) auto;
      text-align: start;
    }
    .welcome h2 {
      text-align: start;
    }
    .welcome .row {
      grid-area: 1 / 2 / span 2;
    }
    .modes {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
    .modes .mode {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35em;
      align-content: start;
      padding: 0.6em 0.6em 1.1em;
      text-align: center;
      text-wrap: balance;
    }
    .modes .picture {
      grid-row: auto;
      width: 100%;
      margin-bottom: 0.3em;
    }
  }
`;
