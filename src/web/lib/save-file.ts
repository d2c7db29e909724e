/** The browser reads a moment after the click. */
const KEEP_ADDRESS_MILLISECONDS = 60_000;

export function saveFile(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MILLISECONDS);
}
