import { html, type TemplateResult } from 'lit/html.js';
import { encode } from 'uqr';

/** About half of what a code can hold. It leaves each square five pixels on a projector of 720 lines. */
export const MAX_QR_LENGTH = 1500;

/** Always black on white, with the standard's quiet border, whatever the page's colours. */
export function qrCode(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg role="img" aria-label="QR code of the link" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join('')} fill="#000" />
  </svg>`;
}
