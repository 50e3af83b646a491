import { css, type CSSResult } from 'lit';

export const healthStyles: CSSResult = css`
  .health {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.75em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
    overflow: visible;
  }
  [part='picture'] {
    width: var(--picture-size, 7em);
    aspect-ratio: 1;
  }
  .meter {
    flex: 1 1 9em;
    max-width: 10.5em;
  }
  .markers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-bottom: 0.2em;
    direction: ltr;
  }
  [part~='marker'] {
    width: min(1.5em, 99.9% / var(--columns));
    aspect-ratio: 1;
    fill: var(--hit);
    stroke: none;
  }
  [part~='lost'] {
    fill: none;
    stroke: var(--miss);
  }
  b {
    display: block;
  }
  .faint {
    opacity: 0.14;
  }
  .fine {
    stroke-width: 2.2;
  }
  /* It fades in. Drawing it out would repaint on every frame, and hold up the next key. */
  .stroke {
    stroke-dasharray: 1 2;
    animation: draw 0.4s;
  }
  .free {
    stroke: color-mix(in srgb, var(--hit) 80%, currentColor);
    animation: hop 0.3s 6 alternate ease-out;
  }
  .stem {
    fill: var(--hit);
    stroke: var(--hit);
  }
  .petal,
  .disc {
    fill: #f48fb8;
    stroke: #cf3f7d;
    stroke-width: 1.2;
  }
  .disc {
    fill: #ffd24d;
  }
  .face {
    stroke: #5a3a00;
  }
  .fallen {
    animation: fall 0.7s ease-in;
  }
  @keyframes draw {
    from {
      opacity: 0;
    }
  }
  @keyframes hop {
    to {
      translate: 0 -6px;
    }
  }
  @keyframes fall {
    from {
      translate: 0 -55px;
      opacity: 0;
    }
  }
  @media (forced-colors: active) {
    [part~='marker'] {
      --hit: CanvasText;
      --miss: CanvasText;
    }
  }
`;
