import { t } from '@lingui/core/macro';
import { ArrowUpDown, Pencil, Plus, Send, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type NightRecord } from '../../../records/schemas';
import { countedMatches } from '../../../records/statistics/filter';
import { listedNights } from '../../../records/statistics/nights';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { href } from '../../../ui/navigation';
import { fullDate, nightName } from '../../../ui/results/dates';
import { PictureDialog } from '../../../ui/results/PictureDialog';
import { PlaceList } from '../../../ui/results/PlaceList';
import { nightPlaceRows } from '../../../ui/results/place-rows';
import { gameName, locationText, matchOutcome, nightOutcome } from '../../../ui/results/wording';
import { useStore } from '../../../ui/services';
import { dotted, isolated, matchCount } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { useTypedForm } from '../typed-form';
import { Forfeit } from './Forfeit';
import { HistoryPage, Paged, Section } from './HistoryPage';
import { OrderDialog } from './OrderDialog';
import { MatchRow, NightRow, peopleOf } from './rows';

const MOST_PLACES = 3;

export function NightPage({ history, night }: HistoryProps & { readonly night: string }): JSX.Element {
  const [dialog, setDialog] = useState<'name' | 'picture' | 'order' | null>(null);
  const close = (): void => setDialog(null);
  const matches = history.results.filter((result) => result.night === night);
  const named = history.nights.find(({ id }) => id === night) ?? { id: night, name: '', note: '' };
  const winTotals = winTotalsOf(countedMatches(matches, { players: [], withBots: history.filter.value.withBots }));
  const placeRows = nightPlaceRows(winTotals, history.people(winTotals.map(({ player }) => player)));
  const outcome = nightOutcome(winTotals, history.name, night === history.tonight ? 'so-far' : 'whole');
  const date = nightName(night, history.tonight);
  const places = [...new Set(matches.map(locationText))].slice(0, MOST_PLACES);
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
      {places.some(Boolean) && <p class="small quiet">{dotted(...places)}</p>}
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
          {!history.sample && matches.length > 1 && (
            <Button kind="outline" Icon={ArrowUpDown} onClick={() => setDialog('order')}>
              {t`Change the order`}
            </Button>
          )}
          {!history.sample && (
            <Button Icon={Send} href={href('groups', 'send', night)}>
              {t`Send to the group`}
            </Button>
          )}
        </section>
        {matches.length === 0 && <NearestNights history={history} night={night} />}
      </div>
      {dialog === 'name' && <NameDialog named={named} onClose={close} />}
      {dialog === 'order' && <OrderDialog history={history} matches={matches} onClose={close} />}
      {dialog === 'picture' && (
        <PictureDialog
          onClose={close}
          content={{
            fileName: `${t({ message: `tableside-night-${night}`, context: 'file name' })}.png`,
            heading: dotted(history.sample && t`Sample`, fullDate(night), isolated(named.name), ...places),
            headline: outcome ?? matchCount(matches.length),
            placeRows,
            footnotes: matches.map((result) =>
              dotted(gameName(result), matchOutcome(result, peopleOf(history, result))),
            ),
          }}
        />
      )}
    </HistoryPage>
  );
}

/** Where to go from a night that has no matches, or none any more. */
function NearestNights({ history, night }: HistoryProps & { readonly night: string }): JSX.Element | null {
  const nights = listedNights(history.results, []);
  const nearest = [nights.find((other) => other.night > night), nights.findLast((other) => other.night < night)];
  if (nights.length === 0) return null;
  return (
    <Section title={t`Nearest nights`}>
      {nearest.map((other) => other && <NightRow key={other.night} history={history} {...other} />)}
    </Section>
  );
}

function NameDialog({ named, onClose }: { readonly named: NightRecord; onClose(): void }): JSX.Element {
  const { nights } = useStore();
  const form = useTypedForm(`night.${named.id}`, v.partial(v.object({ name: v.string(), note: v.string() })));
  const { name, note } = { ...named, ...form.changes };
  function save(): void {
    nights.put({ id: named.id, name: tidy(name), note: note.trim() });
    form.forget();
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
        onInput={(typed) => form.change({ name: typed })}
      />
      <TextField label={t`Note`} value={note} rows={4} onInput={(typed) => form.change({ note: typed })} />
    </Dialog>
  );
}
