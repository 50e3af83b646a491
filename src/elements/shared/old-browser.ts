/** Of all that a round needs, `Intl.Segmenter` reached browsers last. */
export function isOldBrowser(): boolean {
  return !(Intl as Partial<typeof Intl>).Segmenter;
}
