// The browser reads the blob some time after the click, and tells nobody when.
const BLOB_LIFE_MS = 10 * 60_000;

export function download(content: Blob | string, fileName: string): void {
  const link = document.createElement('a');
  // With a text type, browsers would add an extension of their own choosing.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFE_MS);
}
