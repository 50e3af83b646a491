import { css, type CSSResult } from 'lit';

export const listPreviewStyles: CSSResult = css`
  section:focus-visible {
    outline: 0;
  }
  section > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    overflow-wrap: anywhere;
    text-align: start;
  }
  h2 {
    font-size: 1.1em;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    gap: 0.5em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.5em;
  }
  small {
    display: block;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.3em;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  summary {
    min-height: 24px;
  }
  .warnings,
  [role='alert'] {
    padding: 0.5em 0.7em;
    border-radius: var(--radius);
    background: #f5b30030;
  }
  :disabled {
    opacity: 0.4;
  }
`;
