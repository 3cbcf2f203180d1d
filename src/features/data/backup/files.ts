/** Each part of a backup as a file to download, and as one to share: Chrome's share sheet refuses JSON. */
export function backupFiles(parts: readonly Blob[], name: string): { download: File; share: File }[] {
  return parts.map((part, index) => {
    const partName = parts.length > 1 ? `${name}-part-${index + 1}` : name;
    return {
      download: new File([part], `${partName}.json`, { type: 'application/json' }),
      share: new File([part], `${partName}.txt`, { type: 'text/plain' }),
    };
  });
}
