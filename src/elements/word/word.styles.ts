import { css, type CSSResult } from 'lit';

export const wordStyles: CSSResult = css`
  :host {
    position: relative;
    text-align: center;
  }
  .phrase,
  .run {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .phrase {
    --largest: clamp(1.9em, 8cqi, 2.6em);
    align-content: center;
    min-height: max(3.3em, var(--largest) * 1.5);
    margin-bottom: var(--word-gap, 0.4em);
  }
  /* Shrinks to keep the phrase on one line; when that gets small it wraps between words, and at last within one. */
  .run {
    padding: 0.1em 0.35em;
    font-size: clamp(0.9em, min(100cqi / var(--longest), max(1.1em, 100cqi / var(--whole))), var(--largest));
    font-weight: 700;
    line-height: 1.2;
  }
  [part~='slot'] {
    width: calc(1em * var(--pitch) * var(--span) - 0.12em);
    height: 1.3em;
    margin: 0 0.06em;
    border-bottom: max(2px, 0.08em) solid;
    display: flex;
    justify-content: center;
  }
  /* Room for the marks above and below a consonant. */
  .tall [part~='slot'] {
    height: 1.7em;
    line-height: 1.75;
  }
  .blocks {
    --largest: 2.6em;
  }
  .blocks [part~='slot'] {
    position: relative;
  }
  /* The found jamo of a syllable: its first consonant, its vowel beside or under that, and its last consonant. */
  b {
    position: absolute;
    inset: 0 45% auto 0;
    font-size: 0.58em;
    line-height: 1;
    white-space: nowrap;
    display: flex;
    justify-content: center;
  }
  b + b {
    inset: 14% 0 auto 50%;
    letter-spacing: -0.3em;
  }
  .flat {
    inset: 26% 45% auto 0;
    letter-spacing: 0;
  }
  b + b + b {
    inset: auto 0 0;
    letter-spacing: 0;
  }
  [part~='plain'] {
    width: auto;
    border: 0;
  }
  [part~='found'] {
    border-color: var(--hit);
  }
  [part~='given'] {
    border-bottom-style: dotted;
  }
  [part~='missed'] {
    border-bottom-style: dashed;
    color: color-mix(in srgb, var(--miss) 70%, currentColor);
  }
  span span {
    animation: pop 0.3s;
  }
  [part~='found'] span {
    animation: land 0.35s ease-in;
  }
  .won [part~='slot'] {
    animation: wave 0.5s calc(var(--index) * 30ms);
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -0.7em;
    }
    55% {
      opacity: 1;
      translate: 0 0.1em;
      scale: 1.15 0.8;
    }
  }
  @keyframes wave {
    40% {
      translate: 0 -0.25em;
    }
  }
`;
