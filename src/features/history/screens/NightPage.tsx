import { t } from '@lingui/core/macro';
import { Pencil, Plus, Send, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type NightRecord } from '../../../records/schemas';
import { isDay } from '../../../records/statistics/days';
import { countedMatches } from '../../../records/statistics/filter';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { href } from '../../../ui/navigation';
import { fullDate, nightName } from '../../../ui/results/dates';
import { PictureDialog } from '../../../ui/results/PictureDialog';
import { PlaceList } from '../../../ui/results/PlaceList';
import { nightPlaceRows } from '../../../ui/results/place-rows';
import { matchOutcome, nightOutcome } from '../../../ui/results/wording';
import { useStore } from '../../../ui/services';
import { dotted, isolated, matchCount, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { Forfeit } from './Forfeit';
import { HistoryPage, Missing, Paged } from './HistoryPage';
import { MatchRow, peopleOf } from './rows';

export function NightPage({ history, night }: HistoryProps & { readonly night: string }): JSX.Element {
  const [dialog, setDialog] = useState<'name' | 'picture' | null>(null);
  const close = (): void => setDialog(null);
  const matches = history.results.filter((result) => result.night === night);
  if (matches.length === 0 && !isDay(night)) return <Missing history={history} />;

  const named = history.nights.find(({ id }) => id === night) ?? { id: night, name: '', note: '' };
  const winTotals = winTotalsOf(countedMatches(matches, { players: [], withBots: history.filter.value.withBots }));
  const placeRows = nightPlaceRows(winTotals, history.people(winTotals.map(({ player }) => player)));
  const outcome = nightOutcome(winTotals, history.name, night === history.tonight ? 'so-far' : 'whole');
  const date = nightName(night, history.tonight);
  const tools = (
    <>
      {!history.sample && <IconButton Icon={Pencil} label={t`Name and note`} onClick={() => setDialog('name')} />}
      {matches.length > 0 && (
        <IconButton Icon={Share2} label={t`Share a picture`} onClick={() => setDialog('picture')} />
      )}
    </>
  );

  return (
    <HistoryPage
      history={history}
      title={named.name || date}
      subtitle={dotted(named.name && date, matchCount(matches.length))}
      tools={tools}
    >
      {outcome && <h2 class="history-outcome">{outcome}</h2>}
      {named.note && (
        <p class="history-note" dir="auto">
          {named.note}
        </p>
      )}
      <div class="history-columns">
        {placeRows.length > 0 && <PlaceList linkTo={history.playerLink} label={t`Standings`} placeRows={placeRows} />}
        {matches.map((result) => (
          <Forfeit key={result.id} history={history} result={result} />
        ))}
        <section class="stack">
          <h2 class="history-heading">{t`Matches`}</h2>
          {matches.length === 0 && <p class="panel quiet">{t`This night has no matches.`}</p>}
          <Paged items={matches} more={t`More matches`}>
            {(result) => <MatchRow key={result.id} history={history} result={result} />}
          </Paged>
          {!history.sample && (
            <Button kind="outline" Icon={Plus} href={history.link('add', night)}>
              {t`Add a match to this night`}
            </Button>
          )}
          {!history.sample && (
            <Button Icon={Send} href={href('groups', 'send', night)}>
              {t`Send to the group`}
            </Button>
          )}
        </section>
      </div>
      {dialog === 'name' && <NameDialog named={named} onClose={close} />}
      {dialog === 'picture' && (
        <PictureDialog
          onClose={close}
          content={{
            fileName: `${t({ message: `tableside-night-${night}`, context: 'file name' })}.png`,
            heading: dotted(history.sample && t`Sample`, fullDate(night), named.name),
            headline: outcome ?? matchCount(matches.length),
            placeRows,
            footnotes: matches.map((result) =>
              dotted(isolated(titleText(result.title)), matchOutcome(result, peopleOf(history, result))),
            ),
          }}
        />
      )}
    </HistoryPage>
  );
}

function NameDialog({ named, onClose }: { readonly named: NightRecord; onClose(): void }): JSX.Element {
  const { nights } = useStore();
  const [name, setName] = useState(named.name);
  const [note, setNote] = useState(named.note);
  function save(): void {
    nights.put({ id: named.id, name: tidy(name), note: note.trim() });
    onClose();
  }
  return (
    <Dialog
      title={fullDate(named.id)}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          {t`Save`}
        </Button>
      }
    >
      <TextField
        label={t`Name`}
        value={name}
        placeholder={t`Cleo’s birthday`}
        maxLength={MAX_NAME_LENGTH}
        onInput={setName}
      />
      <TextField label={t`Note`} value={note} rows={4} onInput={setNote} />
    </Dialog>
  );
}
