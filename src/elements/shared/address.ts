/** Whether a text is drawn as a picture: it has an emoji, and no word or address. */
export function isEmoji(text: string): boolean {
  return /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(text) && !/[\p{L}/]/u.test(text.replaceAll('ℹ', ''));
}

/** A list's address for a picture or a recording, if it is of a kind that may be loaded. */
export function safeAddress(address: string | undefined, media: 'image' | 'audio'): string | undefined {
  if (!address) return undefined;
  try {
    // Against any web address, a relative one comes out as https.
    const { protocol, pathname } = new URL(address, 'https://relative.invalid');
    const isSafe = ['http:', 'https:', 'blob:'].includes(protocol) || (protocol === 'data:' && pathname.startsWith(`${media}/`));
    return isSafe ? address : undefined;
  } catch {
    return undefined;
  }
}
