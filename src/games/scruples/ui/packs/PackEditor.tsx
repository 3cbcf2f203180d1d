import { plural, t } from '@lingui/core/macro';
import { Pencil, Share2, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pack } from '../../../../records/schemas';
import { Button, IconButton } from '../../../../ui/Button';
import { TextField } from '../../../../ui/fields';
import { Screen } from '../../../../ui/Screen';
import { useServices } from '../../../../ui/services';
import { addDilemmas, readTyped } from '../../dilemmas/editing';
import { DilemmaList } from './DilemmaList';
import { readDraft, writeDraft } from './draft';
import { NameDialog } from './NameDialog';
import { packHref, usePackActions } from './pack-actions';
import { packName } from './pack-name';
import { dilemmaCount, packRefusalText } from './wording';

export function PackEditor({ pack }: { readonly pack: Pack }): JSX.Element {
  const { goBack } = useServices();
  const { savePack, deletePack, exportPack } = usePackActions();
  const [renaming, setRenaming] = useState(false);
  return (
    <Screen
      title={packName(pack.name)}
      subtitle={dilemmaCount(pack.dilemmas.length)}
      back={packHref()}
      tools={
        <>
          <IconButton Icon={Pencil} label={t`Rename pack`} onClick={() => setRenaming(true)} />
          <IconButton
            Icon={Share2}
            label={t`Export pack`}
            disabled={!pack.dilemmas[0]}
            onClick={() => exportPack(pack)}
          />
          <IconButton
            Icon={Trash2}
            label={t`Delete pack`}
            onClick={() => {
              goBack(packHref());
              deletePack(pack);
            }}
          />
        </>
      }
    >
      <NewDilemmasField pack={pack} />
      {pack.dilemmas.length > 0 ? (
        <DilemmaList pack={pack} />
      ) : (
        <p class="small quiet">
          {t`A good dilemma is short, happens to “you” and ends in a yes-or-no question that would split your table. You can also paste a whole list.`}
        </p>
      )}
      {renaming && (
        <NameDialog
          title={t`Rename pack`}
          initial={pack.name}
          confirm={t`Save`}
          onDone={(name) => savePack({ ...pack, name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </Screen>
  );
}

/** Shown at the top, where the phone's keyboard cannot cover it. */
function NewDilemmasField({ pack }: { readonly pack: Pack }): JSX.Element {
  const { toast, announce } = useServices();
  const { savePack } = usePackActions();
  const [error, setError] = useState<string>();
  const [text, setTyped] = useState(() => readDraft(pack.id));
  function setText(typed: string): void {
    setTyped(typed);
    writeDraft(pack.id, typed);
    setError(undefined);
  }
  const read = text.trim().includes('\n') ? readTyped(text) : null;
  function add(): void {
    const added = addDilemmas(pack.dilemmas, text);
    if (!added.ok) {
      setError(packRefusalText(added));
      return;
    }
    const count = added.value.length - pack.dilemmas.length;
    savePack({ ...pack, dilemmas: added.value });
    setText('');
    const tell = count > 1 ? toast : announce;
    tell(plural(count, { one: '# dilemma added', other: '# dilemmas added' }));
  }
  return (
    <div class="stack">
      <TextField
        label={t`New dilemmas`}
        placeholder={t`Your host has gone to bed and left you with the last slice. Do you eat it?`}
        rows={4}
        value={text}
        error={error}
        onInput={setText}
      />
      {read?.ok && (
        <p class="small quiet" role="status">
          {plural(
            { dilemmas: read.value.length },
            {
              one: 'This is one dilemma. A question mark or an empty line ends each one.',
              other: 'These are # dilemmas. A question mark or an empty line ends each one.',
            },
          )}
        </p>
      )}
      <Button kind="primary" onClick={add}>
        {t`Add to the pack`}
      </Button>
    </div>
  );
}
