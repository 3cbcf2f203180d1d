export type Delivery = 'shared' | 'downloaded' | 'cancelled';

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** By the share sheet where that works, else as a download. Chrome may refuse a file that it said it could share. */
export async function shareOrDownload(file: File): Promise<Delivery> {
  try {
    if (canShare(file)) {
      await navigator.share({ files: [file] });
      return 'shared';
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  download(file);
  return 'downloaded';
}
