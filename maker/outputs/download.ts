/** A name that every system takes, from a title in any script. */
export function fileName(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['hangman'];
  return Array.from(words.join('-')).slice(0, 50).join('') + ending;
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A browser may ask the user before it reads the address.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
