import { css, type CSSResult } from 'lit';

export const keyboardStyles: CSSResult = css`
  .keys {
    --columns: var(--narrow);
  }
  .keys > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  @container (min-width: 24em) {
    .keys {
      --columns: var(--middle);
    }
  }
  @container (min-width: 38em) {
    .keys {
      --columns: var(--wide);
    }
  }
  /* The gap between keys is a clear border, so that a tap between two still counts. */
  .key {
    --width: clamp(24px, 99.9% / var(--columns), 3.4em);
    width: var(--width);
    height: clamp(32px, var(--key-height, 9em), max(2.5em, 40px));
    margin: 0;
    padding: 0;
    border: min(0.14em, 0.5cqi) solid transparent;
    border-radius: var(--radius);
    background: var(--surface) padding-box;
    box-shadow: inset 0 -0.14em #0002;
    color: inherit;
    font: inherit;
    font-size: clamp(0.9em, 60cqi / var(--columns), 1.15em);
    font-weight: 650;
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
    outline-offset: -0.1em;
    transition: scale 0.1s;
  }
  /* These letters differ in small strokes. */
  .chart .key {
    font-size: clamp(0.9em, 70cqi / var(--columns), 1.3em);
  }
  /* Kana stand in fives, with the chart's gaps, and a space between one five and the next. */
  .kana > div {
    max-width: calc(var(--columns) * 4em);
    margin: auto;
  }
  .kana .key {
    --width: max(24px, 95.9% / var(--columns));
  }
  .kana :is([value='ゆ'], [value='よ']) {
    margin-left: var(--width);
  }
  .kana :is(:nth-child(5n + 1):nth-child(-n + 36), [value='ら'], [value='わ']) {
    margin-left: calc(20% / var(--columns));
  }
  .kana [value='ー'] {
    margin-right: var(--width);
  }
  @media (hover: hover) {
    .unused:hover {
      background-color: color-mix(in srgb, var(--accent) 30%, transparent);
    }
  }
  .unused:active {
    scale: 0.92;
  }
  .hit,
  .miss {
    position: relative;
    box-shadow: none;
    cursor: default;
  }
  .hit {
    background-color: var(--hit);
    color: var(--on-hit);
    outline-color: var(--accent);
  }
  .hit:focus-visible {
    box-shadow: inset 0 0 0 0.12em;
  }
  .miss {
    background-color: color-mix(in srgb, var(--miss) 12%, transparent);
    color: color-mix(in srgb, var(--miss) 25%, currentColor);
    font-weight: 400;
    animation: shake 0.35s;
  }
  /* It shrinks as far as it swings, so a key at the edge brings no scroll bar. */
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-9%) scale(0.82);
    }
    40%,
    80% {
      transform: translateX(9%) scale(0.82);
    }
  }
  .hit::after,
  .miss::after {
    content: '';
    position: absolute;
    border: solid;
    rotate: 45deg;
  }
  .hit::after {
    inset: 0.12em 0.28em auto auto;
    width: 0.16em;
    height: 0.36em;
    border-width: 0 0.1em 0.1em 0;
  }
  .miss::after {
    inset: 18% auto 18% 50%;
    border-width: 0 0 0 0.1em;
    border-color: color-mix(in srgb, var(--miss) 60%, currentColor);
  }
  @media (forced-colors: active) {
    .hit {
      forced-color-adjust: none;
      background-color: Highlight;
      color: HighlightText;
      outline-color: CanvasText;
    }
    .miss {
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
