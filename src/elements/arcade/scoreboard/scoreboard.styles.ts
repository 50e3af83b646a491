import { css, type CSSResult } from 'lit';

export const scoreboardStyles: CSSResult = css`
  .screen {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 1.5em;
  }
  h3 {
    margin: 0 0 0.4em;
    font-size: 1.1em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.35em 0.4em;
    text-align: end;
  }
  thead th {
    font-size: 0.8em;
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--surface);
  }
  tbody tr:first-child {
    border-color: var(--line);
  }
  tr > :first-child {
    text-align: center;
  }
  tr > :nth-child(2) {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  time {
    display: block;
    font-weight: 400;
  }
  .ranked tbody tr:first-child {
    background: #f5b30030;
  }
  [part='player'] {
    grid-column: 1/-1;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5em), 1fr));
    gap: 0.5em;
    margin: 0 0 1.2em;
  }
  dl .sheet {
    gap: 0;
    text-align: center;
  }
  dd {
    order: -1;
    margin: 0;
    font-size: 1.8em;
    font-weight: 700;
  }
  ol {
    display: flex;
    gap: 0.2em;
    align-items: end;
    height: 8.5em;
    margin: 0;
    padding: 0;
    border-bottom: 1px solid var(--line);
    list-style: none;
  }
  li {
    flex: 0 1 2.4em;
    min-width: 0;
    font-size: 0.85em;
    text-align: center;
  }
  /* A won round is a solid bar and a lost one an outline, so colour is not the only sign. */
  li i {
    display: block;
    height: calc(0.3em + 7.5em * var(--share));
    border: 0.15em dashed var(--miss);
    border-radius: 0.25em 0.25em 0 0;
  }
  li .won {
    border: 0.15em solid var(--hit);
    background: var(--hit);
  }
`;
