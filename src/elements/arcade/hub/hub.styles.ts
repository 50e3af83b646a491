import { css, type CSSResult } from 'lit';

export const hubStyles: CSSResult = css`
  .screen {
    min-height: 22em;
  }
  [role='alertdialog'] {
    margin-top: 5em;
    padding: 1.5em 1em;
  }
  .bar {
    display: flex;
    gap: 0.75em;
    align-items: center;
    justify-content: space-between;
  }
  .bar button {
    flex: none;
    min-height: max(2.2em, 24px);
  }
  .bar p {
    text-align: end;
  }
  [part='meter'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75em;
    align-items: baseline;
    justify-content: end;
    font-variant-numeric: tabular-nums;
  }
  /* Room for the most points, so that the clock stays put as they fall. */
  [part='meter'] b {
    min-width: min(7.5em, 45cqi);
  }
  .pairs {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
  }
  .result {
    display: grid;
    gap: 0.5em;
    margin-bottom: 0.4em;
    /* So that the buttons below it come into view too. */
    scroll-margin-bottom: 4.5em;
  }
  hangman-scoreboard {
    margin-top: 0.4em;
  }
  .points {
    font-size: 1.6em;
    font-weight: 700;
    animation: pop 0.4s;
  }
  .sum {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 1.2em;
    text-align: start;
  }
  .sum b {
    text-align: end;
  }
  .places {
    gap: 0.25em;
  }
  .place {
    display: grid;
    place-content: center;
    width: 2em;
    min-height: 2.4em;
    padding: 0;
    font-size: 1.25em;
    font-weight: 700;
  }
  button.place {
    border-color: var(--line);
  }
  span.place {
    border-bottom: 0.12em solid;
  }
  [part='answer'] {
    min-width: 8em;
  }
  .review {
    display: block;
    width: min(100%, 22em);
    margin-inline: auto;
    padding: 0.3em 1em;
  }
  summary {
    padding: 0.5em 0;
    font-weight: 600;
    cursor: pointer;
  }
  .result .fault {
    text-align: start;
  }
  .review p {
    margin-bottom: 0.5em;
  }
  .review table {
    width: 100%;
    text-align: center;
  }
  .tried {
    display: inline-block;
    min-width: 3em;
    padding: 0.1em 0.4em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--miss) 18%, transparent);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .tried.hit {
    background: var(--hit);
    color: var(--on-hit);
  }
  .inline {
    display: flex;
    gap: 0.4em;
    align-items: end;
    text-align: start;
  }
  .inline label {
    flex: 1;
  }
  .inline button {
    flex: none;
  }
`;
