import { css, type CSSResult } from 'lit';

/** On a wide screen everything is sized in one em, which grows until the game fills 64 by 36 of them. */
export const teamsStyles: CSSResult = css`
  :host {
    --height: var(--hangman-teams-height, 100vh);
    max-width: none;
    container-name: teams;
  }
  :host(:fullscreen) {
    --height: 100vh;
    padding: 0 1em;
    overflow: auto;
    background: Canvas;
    color: CanvasText;
  }
  :host(:fullscreen) .screen {
    min-height: 100%;
    align-content: center;
  }
  /* Each carries white text at 4.5:1. */
  .teamRed {
    --team: #d02c2c;
  }
  .teamBlue {
    --team: #1f6bd6;
  }
  .teamGreen {
    --team: #178045;
  }
  .teamOrange {
    --team: #c25400;
  }
  .teamPurple {
    --team: #8548d4;
  }
  .teamPink {
    --team: #cf2589;
  }
  .names {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7.5em, 30%)), 1fr));
  }
  .name-field input {
    border-inline-start: 0.7em solid var(--team);
  }
  .arena {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .teams {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 0.4em;
    justify-content: center;
    margin: 0;
    padding: 0.3em 0 0.7em;
  }
  [part~='team'] {
    position: relative;
    display: flex;
    flex: 1 1 30%;
    gap: 0.3em;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    padding: 0.2em 0.4em 0.4em;
    border: 0.15em solid var(--team);
    border-radius: var(--radius);
  }
  /* Filled and labelled, so that it is not told by colour. */
  [part~='turn'] {
    background: var(--team);
    color: #fff;
  }
  .name {
    min-width: 0;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .teams .name {
    font-size: clamp(0.7em, (100cqi / min(var(--teams), 3) - 2.8em) * 1.5 / var(--length), 1.1em);
  }
  .total {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .call,
  .gain {
    position: absolute;
    top: calc(100% - 0.4em);
    z-index: 1;
    padding: 0 0.6em;
    border: 0.12em solid #1c1c24;
    border-radius: 1em;
    font-size: 0.75em;
    line-height: 1.2;
    white-space: nowrap;
    animation: pop 0.3s;
  }
  .call {
    left: 50%;
    translate: -50%;
    background: #ffd24a;
    color: #1c1c24;
  }
  .gain {
    right: 0.3em;
    background: #fff;
    color: #1c1c24;
  }
  [dir='rtl'] .gain {
    right: auto;
    left: 0.3em;
  }
  .scene {
    --picture-size: 5.5em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    text-align: center;
  }
  hangman-game {
    max-width: none;
  }
  hangman-game::part(quit) {
    display: none;
  }
  hangman-game::part(message) {
    min-height: 1.4em;
  }
  hangman-keyboard {
    margin-top: 0.4em;
  }
  .commands {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
  }
  .commands button {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    padding-inline: 0.7em;
    line-height: 1.1;
    text-align: start;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  kbd {
    min-width: 1.6em;
    padding: 0.15em 0.25em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.85em;
    text-align: center;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
  /* On a phone that is held sideways, the picture stands beside the word and the keys. */
  @media (max-height: 32em) {
    @container teams (30em <= width < 50em) {
      .match {
        grid-template-columns: 10em minmax(0, 1fr);
        row-gap: 0;
      }
      .teams,
      .match .commands {
        grid-column: 1 / -1;
      }
    }
  }
  @container teams (min-width: 50em) {
    .arena,
    .panel {
      font-size: max(1em, min(100cqi / 62, var(--height) / 36));
    }
    .panel {
      margin-block: 1em;
    }
    .arena {
      min-height: calc(var(--height) - 1em);
    }
    .match {
      grid-template: auto 1fr auto / 17em minmax(0, 1fr);
      gap: 0.3em 1.2em;
    }
    .teams {
      grid-column: 1 / -1;
      flex-wrap: nowrap;
      gap: 0.6em;
      padding-bottom: 1.4em;
    }
    [part~='team'] {
      height: 4.2em;
      padding: 0 0.5em 0.2em;
      border-width: 0.22em;
    }
    .teams .name {
      font-size: clamp(1em, (100cqi / var(--teams) - 5em) * 1.5 / var(--length), 2.4em);
    }
    .total {
      font-size: min(13em / var(--teams), 3em);
    }
    .call,
    .gain {
      top: calc(100% - 0.25em);
      font-size: 1.4em;
    }
    .scene {
      --picture-size: 13em;
      font-size: 1.2em;
    }
    hangman-game {
      grid-area: 2 / 2 / 4;
      align-self: center;
      font-size: 0.85em;
    }
    hangman-word {
      margin-top: -0.25em;
      font-size: 2.3em;
    }
    hangman-keyboard,
    hangman-game::part(message),
    hangman-game::part(category) {
      font-size: 1.25em;
    }
    /* An alphabet that needs more rows gets lower keys. */
    hangman-keyboard::part(key) {
      height: clamp(1.6em, 58em / var(--keys), 2em);
    }
    hangman-game::part(end) {
      padding-block: 0.4em;
      font-size: 1.3em;
    }
    hangman-game::part(image) {
      zoom: 0.8;
    }
    hangman-game::part(hint) {
      font-size: 1.7em;
      line-height: 1.15;
    }
    hangman-game::part(clock) {
      font-size: 2em;
      line-height: 1;
    }
    .match .commands {
      display: grid;
      grid-template-columns: 1fr 1fr;
      font-size: 0.85em;
    }
  }
  @media (forced-colors: active) {
    [part~='team']:not([part~='turn']) {
      border: 0.15em dotted GrayText;
    }
    [part~='turn'] {
      forced-color-adjust: none;
      border-color: CanvasText;
      background: Highlight;
      color: HighlightText;
    }
  }
`;
