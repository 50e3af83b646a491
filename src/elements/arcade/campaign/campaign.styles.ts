import { css, type CSSResult } from 'lit';

export const campaignStyles: CSSResult = css`
  fieldset {
    display: grid;
    gap: 0.4em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.2em;
  }
  .perk {
    padding: 0.5em 0.7em;
    border: 0.12em solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }
  .perk:has(:checked) {
    border-color: var(--accent);
  }
  .trail {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
  .trail b {
    margin-inline-end: 0.5em;
  }
  .trail i {
    flex: 0 1 2.2em;
    height: 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
  }
  .trail .done {
    border: 0.3em solid var(--hit);
    background: var(--hit);
  }
  [part='story'] {
    padding: 1em 1.2em;
    border-inline-start: 0.25em solid #c98a2b;
    border-radius: var(--radius);
    background: #c98a2b1f;
    font-size: 1.05em;
    line-height: 1.55;
    white-space: pre-line;
  }
  .to-come {
    visibility: hidden;
  }
`;
