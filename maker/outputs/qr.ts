import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { encode } from 'uqr';

/** About half of what a code can hold. A longer link gets none. */
export const MAX_QR_LENGTH = 1500;

/** Fills a code of version 18. Scaled to 720 lines, as a projector may do, denser ones often fail in jsQR. */
export const MAX_PROJECTED_LENGTH = 718;

/** Always black on white, with the standard's quiet border, whatever the page's colours. */
export function qrCode(text: string, label: string): TemplateResult {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" style=${styleMap({ '--squares': size })}>
    <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join('')} fill="#000" />
  </svg>`;
}
