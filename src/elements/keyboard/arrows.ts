/** The button that an arrow, Home or End leads to. Rows come from where the buttons are, since they wrap. */
export function neighbour(
  buttons: readonly HTMLElement[],
  from: HTMLElement,
  key: string,
  dir: 'ltr' | 'rtl',
): HTMLElement | undefined {
  const index = buttons.indexOf(from);
  const step = (by: number): HTMLElement | undefined => buttons.at((index + (dir === 'rtl' ? -by : by)) % buttons.length);
  const inRow = (by: number): HTMLElement | undefined => {
    const rows = [...new Set(buttons.map((button) => button.offsetTop))];
    const top = rows[rows.indexOf(from.offsetTop) + by];
    const distance = (button: HTMLElement): number => Math.abs(button.offsetLeft - from.offsetLeft);
    return buttons.filter((button) => button.offsetTop === top).sort((one, other) => distance(one) - distance(other))[0] ?? from;
  };
  switch (key) {
    case 'ArrowLeft':
      return step(-1);
    case 'ArrowRight':
      return step(1);
    case 'ArrowUp':
      return inRow(-1);
    case 'ArrowDown':
      return inRow(1);
    case 'Home':
      return buttons[0];
    case 'End':
      return buttons.at(-1);
    default:
      return undefined;
  }
}
