/** Copies a field's text, and says whether that worked. If not, the text is selected, to be copied by hand. */
export async function copyFrom(field: HTMLInputElement | null): Promise<boolean> {
  if (!field) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A site without HTTPS has no clipboard, and a browser may refuse it.
    field.focus();
    field.select();
    return false;
  }
}
