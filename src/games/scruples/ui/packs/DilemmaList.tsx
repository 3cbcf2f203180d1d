import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey } from '../../../../engine/text';
import type { Pack } from '../../../../records/schemas';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Switch, TextField } from '../../../../ui/fields';
import { formatNumber } from '../../../../ui/words';
import { rewordDilemma } from '../../dilemmas/editing';
import { usePackActions } from './pack-actions';

const PAGE = 40;
const SEARCH_FROM = 12;

/** Newest first, so that what was just written is in sight. */
export function DilemmaList({ pack }: { readonly pack: Pack }): JSX.Element {
  const [hidden, setHidden] = useState(false);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const [open, setOpen] = useState<string | null>(null);
  const wanted = nameKey(search);
  const found = pack.dilemmas.filter((dilemma) => !wanted || nameKey(dilemma).includes(wanted)).reverse();
  return (
    <>
      <Switch
        label="Hide the cards"
        note="For passing the phone round to write"
        checked={hidden}
        onChange={setHidden}
      />
      {!hidden && (
        <>
          {(search || pack.dilemmas.length >= SEARCH_FROM) && (
            <TextField label="Search this pack" value={search} onInput={setSearch} />
          )}
          {found.length === 0 && <p class="quiet">No dilemma here has those words.</p>}
          <ul class="pack-cards" aria-label="Dilemmas">
            {found.slice(0, shown).map((dilemma) => (
              <li key={dilemma}>
                <button type="button" class="pack-card" dir="auto" onClick={() => setOpen(dilemma)}>
                  {dilemma}
                </button>
              </li>
            ))}
          </ul>
          {found.length > shown && (
            <Button kind="outline" onClick={() => setShown(shown * 3)}>
              Show more ({formatNumber(found.length - shown)} left)
            </Button>
          )}
        </>
      )}
      {open !== null && <EditDialog pack={pack} dilemma={open} onClose={() => setOpen(null)} />}
    </>
  );
}

interface EditDialogProps {
  readonly pack: Pack;
  readonly dilemma: string;
  readonly onClose: () => void;
}

function EditDialog({ pack, dilemma, onClose }: EditDialogProps): JSX.Element {
  const { savePack, deleteDilemma } = usePackActions();
  const [text, setText] = useState(dilemma);
  const [error, setError] = useState<string>();
  function save(): void {
    const reworded = rewordDilemma(pack.dilemmas, dilemma, text);
    if (!reworded.ok) {
      setError(reworded.message);
      return;
    }
    savePack({ ...pack, dilemmas: reworded.value });
    onClose();
  }
  function remove(): void {
    deleteDilemma(pack, dilemma);
    onClose();
  }
  return (
    <Dialog
      title="Edit dilemma"
      onClose={onClose}
      actions={
        <div class="row">
          <Button kind="outline" onClick={remove}>
            Delete
          </Button>
          <Button kind="primary" onClick={save}>
            Save
          </Button>
        </div>
      }
    >
      <TextField label="Dilemma" rows={6} value={text} error={error} onInput={setText} />
    </Dialog>
  );
}
