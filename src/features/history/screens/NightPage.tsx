import { Pencil, Plus, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type NightRecord } from '../../../records/schemas';
import { namedNights } from '../../../storage/nights';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { dotted, matchCount } from '../../../ui/words';
import { fullDate, nightName } from '../dates';
import { nightFinishers } from '../finishing';
import type { LedgerProps } from '../ledger';
import { PictureDialog } from '../sharing/PictureDialog';
import { contestsOf } from '../statistics/filter';
import { standingsOf } from '../statistics/standings';
import { matchVerdict, nightVerdict } from '../wording';
import { Forfeit } from './Forfeit';
import { Missing, Page, Paged } from './Page';
import { Finishers, MatchRow, peopleOf } from './rows';

export function NightPage({ ledger, night }: LedgerProps & { readonly night: string }): JSX.Element {
  const [dialog, setDialog] = useState<'name' | 'picture' | null>(null);
  const close = (): void => setDialog(null);
  const matches = ledger.results.filter((result) => result.night === night);
  if (matches.length === 0) return <Missing ledger={ledger} />;

  const named = ledger.nights.find(({ id }) => id === night) ?? { id: night, name: '', note: '' };
  const standings = standingsOf(contestsOf(matches, { players: [], withBots: ledger.filter.value.withBots }));
  const finishers = nightFinishers(standings, ledger.people(standings.map(({ player }) => player)));
  const verdict = nightVerdict(standings, ledger.name, night === ledger.tonight ? 'now' : 'over');
  const date = nightName(night, ledger.tonight);
  const tools = (
    <>
      {!ledger.sample && <IconButton Icon={Pencil} label="Name and note" onClick={() => setDialog('name')} />}
      <IconButton Icon={Share2} label="Share a picture" onClick={() => setDialog('picture')} />
    </>
  );

  return (
    <Page
      ledger={ledger}
      title={named.name || date}
      subtitle={dotted(named.name && date, matchCount(matches.length))}
      tools={tools}
    >
      {verdict && <h2 class="history-verdict">{verdict}</h2>}
      {named.note && (
        <p class="history-note" dir="auto">
          {named.note}
        </p>
      )}
      <div class="history-columns">
        {finishers.length > 0 && <Finishers ledger={ledger} label="Standings" finishers={finishers} />}
        {matches.map((result) => (
          <Forfeit key={result.id} ledger={ledger} result={result} />
        ))}
        <section class="stack">
          <h2 class="history-heading">Matches</h2>
          <Paged items={matches} more="More matches">
            {(result) => <MatchRow key={result.id} ledger={ledger} result={result} />}
          </Paged>
          {!ledger.sample && (
            <Button kind="outline" Icon={Plus} href={ledger.link('add', night)}>
              Add a match to this night
            </Button>
          )}
        </section>
      </div>
      {dialog === 'name' && <NameDialog named={named} onClose={close} />}
      {dialog === 'picture' && (
        <PictureDialog
          onClose={close}
          poster={{
            fileName: `tableside-night-${night}.png`,
            heading: dotted(ledger.sample && 'Sample', fullDate(night), named.name),
            headline: verdict ?? matchCount(matches.length),
            finishers,
            footnotes: matches.map((result) => dotted(result.title, matchVerdict(result, peopleOf(ledger, result)))),
          }}
        />
      )}
    </Page>
  );
}

function NameDialog({ named, onClose }: { readonly named: NightRecord; onClose(): void }): JSX.Element {
  const [name, setName] = useState(named.name);
  const [note, setNote] = useState(named.note);
  function save(): void {
    const record = { id: named.id, name: tidy(name), note: note.trim() };
    if (record.name || record.note) namedNights.put(record);
    else namedNights.remove(record.id);
    onClose();
  }
  return (
    <Dialog
      title={fullDate(named.id)}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          Save
        </Button>
      }
    >
      <TextField
        label="Name"
        value={name}
        placeholder="Cleo’s birthday"
        maxLength={MAX_NAME_LENGTH}
        onInput={setName}
      />
      <TextField label="Note" value={note} rows={4} onInput={setNote} />
    </Dialog>
  );
}
