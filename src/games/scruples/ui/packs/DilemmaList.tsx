import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey } from '../../../../engine/text';
import type { Pack } from '../../../../records/schemas';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Switch, TextField } from '../../../../ui/fields';
import { formatNumber } from '../../../../ui/words';
import { rewordDilemma } from '../../dilemmas/editing';
import { areCardsHidden, type DilemmaEdit, readEdit, setCardsHidden, writeEdit } from './draft';
import { usePackActions } from './pack-actions';
import { packRefusalText } from './wording';

const FIRST_SHOWN = 40;
const SEARCH_FROM = 12;

/** Newest first, so that what was just written is in sight. */
export function DilemmaList({ pack }: { readonly pack: Pack }): JSX.Element {
  const [hidden, setHidden] = useState(() => areCardsHidden(pack.id));
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [edit, setEdit] = useState(() => (hidden ? null : readEdit(pack.dilemmas)));
  function showEdit(next: DilemmaEdit | null): void {
    setEdit(next);
    writeEdit(next);
  }
  const wanted = nameKey(search);
  const found = pack.dilemmas.filter((dilemma) => !wanted || nameKey(dilemma).includes(wanted)).reverse();
  return (
    <>
      <Switch
        label={t`Hide the cards`}
        note={t`So that everyone can write in secret on one phone`}
        checked={hidden}
        onChange={(hide) => {
          setHidden(hide);
          setCardsHidden(pack.id, hide);
        }}
      />
      {!hidden && (
        <>
          {(search || pack.dilemmas.length >= SEARCH_FROM) && (
            <TextField label={t`Search this pack`} value={search} onInput={setSearch} />
          )}
          {found.length === 0 && <p class="quiet">{t`No dilemma here has those words.`}</p>}
          <ul class="pack-cards" aria-label={t`Dilemmas`}>
            {found.slice(0, shown).map((dilemma) => (
              <li key={dilemma}>
                <button
                  type="button"
                  class="pack-card"
                  dir="auto"
                  onClick={() => showEdit({ saved: dilemma, typed: dilemma })}
                >
                  {dilemma}
                </button>
              </li>
            ))}
          </ul>
          {found.length > shown && (
            <Button kind="outline" onClick={() => setShown(shown * 3)}>
              {t`Show more (${{ remaining: formatNumber(found.length - shown) }} left)`}
            </Button>
          )}
        </>
      )}
      {edit && <EditDialog pack={pack} initial={edit} onClose={() => showEdit(null)} />}
    </>
  );
}

interface EditDialogProps {
  readonly pack: Pack;
  readonly initial: DilemmaEdit;
  readonly onClose: () => void;
}

function EditDialog({ pack, initial, onClose }: EditDialogProps): JSX.Element {
  const { savePack, deleteDilemma } = usePackActions();
  const dilemma = initial.saved;
  const [text, setText] = useState(initial.typed);
  const [error, setError] = useState<string>();
  function type(typed: string): void {
    setText(typed);
    writeEdit({ saved: dilemma, typed });
  }
  function save(): void {
    const reworded = rewordDilemma(pack.dilemmas, dilemma, text);
    if (!reworded.ok) {
      setError(packRefusalText(reworded));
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
      title={t`Edit dilemma`}
      onClose={onClose}
      actions={
        <div class="row">
          <Button kind="outline" onClick={remove}>
            {t`Delete`}
          </Button>
          <Button kind="primary" onClick={save}>
            {t`Save`}
          </Button>
        </div>
      }
    >
      <TextField label={t`Dilemma`} rows={6} value={text} error={error} onInput={type} />
    </Dialog>
  );
}
