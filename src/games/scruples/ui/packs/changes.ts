import { randomId } from '../../../../engine/random';
import { tidy } from '../../../../engine/text';
import { shareOrDownload } from '../../../../platform/share';
import type { Pack } from '../../../../records/schemas';
import { packs } from '../../../../storage/packs';
import { href } from '../../../../ui/navigation';
import { go, toast } from '../../../../ui/old-globals';
import { writePack } from '../../dilemmas/pack';

export function packHref(...id: readonly string[]): string {
  return href('tools', 'packs', ...id);
}

export function savePack(pack: Omit<Pack, 'updatedAt'>): void {
  packs.put({ ...pack, name: tidy(pack.name) || 'Our dilemmas', updatedAt: Date.now() });
}

export function startPack(name: string, dilemmas: string[]): void {
  const id = randomId();
  savePack({ id, name, dilemmas });
  go(packHref(id));
}

export function deletePack(pack: Pack): void {
  packs.remove(pack.id);
  toast('Pack deleted', { label: 'Undo', run: () => savePack(pack) });
}

export function deleteDilemma(pack: Pack, dilemma: string): void {
  savePack({ ...pack, dilemmas: pack.dilemmas.filter((other) => other !== dilemma) });
  toast('Dilemma deleted', {
    label: 'Undo',
    run() {
      const now = packs.find(pack.id);
      if (!now || now.dilemmas.includes(dilemma)) return;
      savePack({ ...now, dilemmas: now.dilemmas.toSpliced(pack.dilemmas.indexOf(dilemma), 0, dilemma) });
    },
  });
}

/** The byte-order mark tells Windows programs that the text is UTF-8. */
export async function exportPack({ name, dilemmas }: Pack): Promise<void> {
  const fileName = `${tidy(name.replace(/[\\/:*?"<>|]/g, ' ')) || 'Dilemmas'}.txt`;
  const delivery = await shareOrDownload(new File(['\uFEFF', writePack(dilemmas)], fileName, { type: 'text/plain' }));
  if (delivery === 'downloaded') toast(`Saved as ${fileName}`);
}
