import { css, type CSSResult } from 'lit';

export const controlStyles: CSSResult = css`
  p,
  h2 {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.5em;
    line-height: 1.2;
  }
  button,
  input,
  select,
  textarea {
    min-width: 24px;
    min-height: max(2.75em, 24px);
    margin: 0;
    padding: 0.3em 1.1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  input,
  select,
  textarea {
    width: 100%;
    padding-inline: 0.7em;
    border-color: var(--line);
    background: none;
  }
  progress {
    margin: 1em auto;
    accent-color: var(--accent);
  }
  ::placeholder {
    color: inherit;
    font-size: 0.85em;
    opacity: 0.75;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  [type='checkbox'],
  [type='radio'] {
    flex: none;
    width: 24px;
    min-height: 24px;
    accent-color: var(--accent);
  }
  button {
    font-weight: 600;
    cursor: pointer;
    transition: scale 0.1s;
  }
  button:active {
    scale: 0.96;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--line);
    }
  }
  .primary,
  [aria-expanded='true'] {
    background: var(--accent);
    color: var(--on-accent);
    outline-color: var(--accent);
  }
  .round {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    padding: 0;
  }
  .icon {
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
  }
  .sheet {
    display: grid;
    gap: 0.75em;
    padding: 1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
    text-align: start;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5em), 1fr));
    gap: 0.75em;
    align-items: end;
  }
  label {
    display: grid;
    gap: 0.2em;
  }
  .check {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
`;
