/** Passes on a file that is dropped on an element or pasted into it, for as long as `isWanted`. */
export function listenForFiles(host: HTMLElement, isWanted: () => boolean, take: (file: File) => void): void {
  const onData = (event: Event, data: DataTransfer | null): void => {
    if (!isWanted() || !data?.types.includes('Files')) return;
    // On `dragover` this allows the drop; there are no files to read until then.
    event.preventDefault();
    const [file] = data.files;
    if (file && event.type !== 'dragover') take(file);
  };
  host.addEventListener('dragover', (event) => onData(event, event.dataTransfer));
  host.addEventListener('drop', (event) => onData(event, event.dataTransfer));
  // Cells copied from a spreadsheet come with a picture of themselves, which is not the list.
  host.addEventListener('paste', (event) => onData(event, event.clipboardData?.getData('text') ? null : event.clipboardData));
}
