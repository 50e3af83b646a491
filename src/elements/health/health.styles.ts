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
  slot[part] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  ::slotted(*) {
    max-width: 100%;
    max-height: 100%;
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
  /* Only opacity and transform move, and briefly during play: a repaint on every frame would hold up the next key. */
  .appear {
    animation: appear 0.3s;
  }
  .drop {
    animation: drop 0.4s ease-out;
  }
  .hop {
    animation: hop 0.35s 6 alternate ease-out;
  }
  .sway {
    animation: sway 1.4s 3 ease-in-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes drop {
    from {
      transform: translateY(-8px);
      opacity: 0;
    }
  }
  @keyframes hop {
    to {
      transform: translateY(-4px);
    }
  }
  @keyframes sway {
    25% {
      transform: rotate(6deg);
    }
    75% {
      transform: rotate(-6deg);
    }
  }
  @media (forced-colors: active) {
    [part~='marker'] {
      --hit: CanvasText;
      --miss: CanvasText;
    }
  }
`;
