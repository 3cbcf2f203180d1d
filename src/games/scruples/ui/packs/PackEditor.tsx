import { signal } from '@preact/signals';
import { Pencil, Share2, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pack } from '../../../../records/schemas';
import { Button, IconButton } from '../../../../ui/Button';
import { TextField } from '../../../../ui/fields';
import { countOf } from '../../../../ui/old-globals';
import { Screen } from '../../../../ui/Screen';
import { useServices } from '../../../../ui/services';
import { addDilemmas } from '../../dilemmas/editing';
import { DilemmaList } from './DilemmaList';
import { NameDialog } from './NameDialog';
import { packHref, usePackActions } from './pack-actions';

/** By pack, so that a stray Back loses no half-written dilemma. */
const drafts = signal<Readonly<Record<string, string>>>({});

export function PackEditor({ pack }: { readonly pack: Pack }): JSX.Element {
  const { goBack } = useServices();
  const { savePack, deletePack, exportPack } = usePackActions();
  const [renaming, setRenaming] = useState(false);
  return (
    <Screen
      title={pack.name}
      subtitle={countOf(pack.dilemmas.length, 'dilemma')}
      back={packHref()}
      tools={
        <>
          <IconButton Icon={Pencil} label="Rename pack" onClick={() => setRenaming(true)} />
          <IconButton Icon={Share2} label="Export pack" disabled={!pack.dilemmas[0]} onClick={() => exportPack(pack)} />
          <IconButton
            Icon={Trash2}
            label="Delete pack"
            onClick={() => {
              goBack(packHref());
              deletePack(pack);
            }}
          />
        </>
      }
    >
      <Composer pack={pack} />
      {pack.dilemmas.length > 0 ? (
        <DilemmaList pack={pack} />
      ) : (
        <p class="small quiet">
          A good dilemma is short, happens to “you” and ends in a yes-or-no question that would split your table. You
          can also paste a whole list, one a line.
        </p>
      )}
      {renaming && (
        <NameDialog
          title="Rename pack"
          initial={pack.name}
          confirm="Save"
          onDone={(name) => savePack({ ...pack, name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </Screen>
  );
}

/** It stands at the top, where the phone's keyboard cannot cover it. */
function Composer({ pack }: { readonly pack: Pack }): JSX.Element {
  const { toast, announce } = useServices();
  const { savePack } = usePackActions();
  const [error, setError] = useState<string>();
  const text = drafts.value[pack.id] ?? '';
  function setText(typed: string): void {
    drafts.value = { ...drafts.value, [pack.id]: typed };
    setError(undefined);
  }
  function add(): void {
    const added = addDilemmas(pack.dilemmas, text);
    if (!added.ok) {
      setError(added.message);
      return;
    }
    const count = added.value.length - pack.dilemmas.length;
    savePack({ ...pack, dilemmas: added.value });
    setText('');
    (text.trim().includes('\n') ? toast : announce)(`${countOf(count, 'dilemma')} added`);
  }
  return (
    <div class="stack">
      <TextField
        label="New dilemmas, one a line"
        placeholder="Your host has gone to bed and left you with the last slice. Do you eat it?"
        rows={4}
        value={text}
        error={error}
        onInput={setText}
      />
      <Button kind="primary" onClick={add}>
        Add to the pack
      </Button>
    </div>
  );
}
