import { css, type CSSResult } from 'lit';

export const podiumStyles: CSSResult = css`
  .ceremony {
    grid-template-rows: auto 1fr auto;
    gap: 0.8em;
  }
  .ceremony .question {
    width: fit-content;
    gap: 0.5em;
    padding: 0.6em 1em;
  }
  .question h2 {
    font-size: 1.1em;
  }
  .cheer {
    padding-top: 0.3em;
    font-size: 1.8em;
    animation: pop 0.6s;
  }
  [part='podium'] {
    display: grid;
    gap: 0.5em;
    margin: 0;
    padding: 0;
  }
  [part='place'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
  }
  .medal {
    font-size: 2em;
    line-height: 1.15;
  }
  [part='place'] .name {
    flex: 1 1 4em;
    font-size: 1.15em;
  }
  .step {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    min-width: 8em;
    padding: 0.3em 0.7em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--team);
    color: #fff;
    font-weight: 600;
  }
  .step b {
    font-size: 1.6em;
    line-height: 1.1;
  }
  @container teams (min-width: 50em) {
    .cheer {
      font-size: 3em;
      line-height: 1.1;
    }
    [part='podium'] {
      display: flex;
      align-items: end;
      justify-content: center;
    }
    /* The last team comes up first, and the winner last. */
    [part='place'] {
      flex: 0 1 14em;
      flex-flow: column;
      order: var(--order);
      gap: 0.2em;
      min-width: 0;
      text-align: center;
      animation: step-up 0.5s calc((var(--teams) - var(--rank)) * 0.2s) backwards;
    }
    .medal {
      font-size: calc(2em + 2.5em / var(--rank));
    }
    [part='place'] .name {
      flex: none;
      font-size: 1.6em;
    }
    .step {
      flex-direction: column;
      gap: 0;
      justify-content: start;
      width: 100%;
      min-width: 0;
      height: calc(2.6em + 7.4em / (var(--rank) * 0.5 + 0.5));
      border-radius: var(--radius) var(--radius) 0 0;
      font-size: 1.4em;
    }
    .step b {
      font-size: 2.2em;
    }
  }
  @keyframes step-up {
    from {
      opacity: 0;
      translate: 0 2em;
    }
  }
`;
