import { t } from '@lingui/core/macro';
import { FileUp, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { ListRow } from '../../../../ui/ListRow';
import { Screen } from '../../../../ui/Screen';
import { useStore } from '../../../../ui/services';
import { alphabetical } from '../../../../ui/words';
import { ImportDialog } from './ImportDialog';
import { NameDialog } from './NameDialog';
import { PackEditor } from './PackEditor';
import { packHref, usePackActions } from './pack-actions';
import { packName } from './pack-name';
import { dilemmaCount } from './wording';
import './packs.css';

export function Packs({ path: [id] }: { readonly path: readonly string[] }): JSX.Element {
  const { packs } = useStore();
  const pack = id === undefined ? undefined : packs.find(id);
  return pack ? <PackEditor key={pack.id} pack={pack} /> : <PackList />;
}

function PackList(): JSX.Element {
  const { packs } = useStore();
  const { createPack } = usePackActions();
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const [naming, setNaming] = useState(false);
  const sorted = packs.rows.value.toSorted((one, other) => alphabetical(packName(one.name), packName(other.name)));
  return (
    <Screen
      title={t`Dilemma packs`}
      subtitle={t`For Scruples with a digital deck`}
      back="#/tools"
      actions={
        <div class="row">
          <Button Icon={FileUp} onClick={() => picker.current?.click()}>
            {t`Import`}
          </Button>
          <Button kind="primary" Icon={Plus} onClick={() => setNaming(true)}>
            {t`New pack`}
          </Button>
        </div>
      }
    >
      {sorted.map(({ id, name, dilemmas }) => (
        <ListRow key={id} title={packName(name)} note={dilemmaCount(dilemmas.length)} href={packHref(id)} />
      ))}
      {sorted.length === 0 && (
        <div class="pack-sample">
          <h2>{t`Nobody knows your friends like you do`}</h2>
          <p>{t`Write the dilemmas that only your table could argue over. Your packs will appear here.`}</p>
        </div>
      )}
      <p class="small quiet">
        {t`Choose packs in the house rules when you set up a match. To import one, pick a text file with one dilemma a line. Packs are part of your backup.`}
      </p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          setFile(currentTarget.files?.[0] ?? null);
          // Otherwise the same file, once corrected, could not be picked again.
          currentTarget.value = '';
        }}
      />
      {file && <ImportDialog file={file} onClose={() => setFile(null)} />}
      {naming && (
        <NameDialog
          title={t`New pack`}
          confirm={t`Start writing`}
          onDone={(name) => createPack(name, [])}
          onClose={() => setNaming(false)}
        />
      )}
    </Screen>
  );
}
