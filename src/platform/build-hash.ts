/** The hash of the sources that this page was built from, which `vite.config.ts` writes into `index.html`. */
export function buildHash(): string {
  return document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? '';
}
