import { css, type CSSResult } from 'lit';

/**
 * Tints are mixed from the page's text colour, so one sheet serves light and dark pages.
 * The solid colours carry white text at 4.5:1, and stand out at 3:1 on white and on near-black.
 */
export const baseStyles: CSSResult = css`
  :host {
    --accent: var(--hangman-accent, #5b5fe8);
    --on-accent: var(--hangman-accent-text, #fff);
    --hit: var(--hangman-hit, #17854a);
    --on-hit: #fff;
    --miss: var(--hangman-miss, #d63a3a);
    --surface: var(--hangman-surface, color-mix(in srgb, currentColor 9%, transparent));
    --line: color-mix(in srgb, currentColor 55%, transparent);
    --radius: var(--hangman-radius, 0.6em);
    display: block;
    box-sizing: border-box;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  /* White or black, whichever stands out more: the two are equal at a luminance of 0.18. */
  @supports (color: color(from red srgb-linear r g b)) {
    :host {
      --light: clamp(0, (0.18 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 9999, 1);
      --on-hit: color(from var(--hit) srgb-linear var(--light) var(--light) var(--light) / 1);
    }
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 0.15em solid;
    outline-offset: 0.1em;
  }
  .waiting {
    opacity: 0.35;
  }
  .quiet {
    font-size: 0.875em;
    opacity: 0.8;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @keyframes pop {
    from {
      scale: 0.6;
      opacity: 0;
    }
    60% {
      scale: 1.12;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** For an element that lays itself out by its own width, and so cannot take that width from its content. */
export const containerStyles: CSSResult = css`
  :host {
    container-type: inline-size;
    contain-intrinsic-inline-size: 16em;
    width: 100%;
  }
`;
