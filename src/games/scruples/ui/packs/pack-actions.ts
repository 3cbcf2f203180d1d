import { t } from '@lingui/core/macro';
import { randomId } from '../../../../engine/random';
import { tidy } from '../../../../engine/text';
import { shareOrDownload } from '../../../../platform/share';
import type { Pack } from '../../../../records/schemas';
import { href } from '../../../../ui/navigation';
import { useServices, useStore } from '../../../../ui/services';
import { writePack } from '../../dilemmas/pack';
import { readDraft, writeDraft } from './draft';
import { packName } from './pack-name';

export function packHref(...id: readonly string[]): string {
  return href('tools', 'packs', ...id);
}

interface PackActions {
  savePack(pack: Pick<Pack, 'id' | 'name' | 'dilemmas'>): void;
  /** Saves a new pack and opens its editor. */
  createPack(name: string, dilemmas: string[]): void;
  deletePack(pack: Pack): void;
  deleteDilemma(pack: Pack, dilemma: string): void;
  exportPack(pack: Pack): Promise<void>;
}

export function usePackActions(): PackActions {
  const { packs } = useStore();
  const { go, toast } = useServices();
  const savePack: PackActions['savePack'] = (pack) =>
    packs.put({ ...pack, name: tidy(pack.name), updatedAt: Date.now() });
  return {
    savePack,
    createPack(name, dilemmas) {
      const id = randomId();
      savePack({ id, name, dilemmas });
      go(packHref(id));
    },
    deletePack(pack) {
      const draft = readDraft(pack.id);
      writeDraft(pack.id, '');
      packs.remove(pack.id);
      toast(t`Pack deleted`, {
        label: t`Undo`,
        run() {
          writeDraft(pack.id, draft);
          savePack(pack);
        },
      });
    },
    deleteDilemma(pack, dilemma) {
      savePack({ ...pack, dilemmas: pack.dilemmas.filter((other) => other !== dilemma) });
      toast(t`Dilemma deleted`, {
        label: t`Undo`,
        run() {
          const latest = packs.find(pack.id);
          if (!latest || latest.dilemmas.includes(dilemma)) return;
          savePack({ ...latest, dilemmas: latest.dilemmas.toSpliced(pack.dilemmas.indexOf(dilemma), 0, dilemma) });
        },
      });
    },
    async exportPack({ name, dilemmas }) {
      const fileName = `${packName(tidy(name.replace(/[\\/:*?"<>|]/g, ' ')))}.txt`;
      // The byte-order mark tells Windows programs that the text is UTF-8.
      const file = new File(['\uFEFF', writePack(dilemmas)], fileName, { type: 'text/plain' });
      if ((await shareOrDownload(file)) === 'downloaded') toast(t`Saved as ${fileName}`);
    },
  };
}
