/** A picture's address, if the player would load it. No public entry offers the player's check, so a test compares the two. */
export function pictureAddress(image: string | undefined): string | undefined {
  if (!image) return undefined;
  try {
    // Against any web address, a relative one comes out as https.
    const { protocol, pathname } = new URL(image, 'https://relative.invalid');
    const isSafe = ['http:', 'https:', 'blob:'].includes(protocol) || (protocol === 'data:' && pathname.startsWith('image/'));
    return isSafe ? image : undefined;
  } catch {
    return undefined;
  }
}
