import { CalendarDays, ChartLine, ExternalLink, Pencil, Share2, Trash2, UserPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bgStatsLink } from '../../../interchange/bgstats/link';
import type { ResultRecord } from '../../../records/schemas';
import { db } from '../../../storage/database';
import { unsavedMatches } from '../../../storage/matches';
import { IconButton } from '../../../ui/Button';
import { Switch } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { goBack, replace } from '../../../ui/old-globals';
import { dotted, formatNumber } from '../../../ui/words';
import { attempt, attemptWithUndo } from '../attempt';
import { nightName } from '../dates';
import { changeResult, deleteMatch } from '../edits';
import { matchFinishers } from '../finishing';
import type { LedgerProps } from '../ledger';
import { PictureDialog } from '../sharing/PictureDialog';
import { matchPoster } from '../sharing/posters';
import { hasGuests } from '../statistics/contest';
import { marksOf, matchVerdict } from '../wording';
import { Forfeit } from './Forfeit';
import { RedateDialog, SeatsDialog } from './match-dialogs';
import { Page } from './Page';
import { Finishers, peopleOf } from './rows';

interface MatchProps extends LedgerProps {
  readonly result: ResultRecord;
  /** Starts by asking who the guests were. */
  readonly naming: boolean;
}

export function MatchPage({ ledger, result, naming }: MatchProps): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const people = peopleOf(ledger, result);
  const poster = matchPoster(result, people);
  const about = dotted(
    result.seats.some(({ score }) => score !== null) && `${result.lowestWins ? 'Lowest' : 'Highest'} score wins`,
    result.minutes ? `${formatNumber(Math.ceil(result.minutes))} min` : null,
    result.digital && 'digital deck',
    ...marksOf(result),
  );
  return (
    <Page
      ledger={ledger}
      title={result.title}
      subtitle={nightName(result.night, ledger.tonight)}
      back={ledger.link('night', result.night)}
      tools={<IconButton Icon={Share2} label="Share a picture" onClick={() => setSharing(true)} />}
    >
      <h2 class="history-verdict">{matchVerdict(result, people)}</h2>
      {about && <p class="small quiet">{about}</p>}
      {result.note && (
        <p class="history-note" dir="auto">
          {result.note}
        </p>
      )}
      <div class="history-columns">
        <Finishers ledger={ledger} label="Result" finishers={matchFinishers(result, people)} />
        <Forfeit ledger={ledger} result={result} />
        {!ledger.sample && <MatchActions ledger={ledger} result={result} naming={naming} />}
      </div>
      {sharing && (
        <PictureDialog
          poster={{ ...poster, heading: dotted(ledger.sample && 'Sample', poster.heading) }}
          onClose={() => setSharing(false)}
        />
      )}
    </Page>
  );
}

async function hasLog(id: string): Promise<boolean> {
  return unsavedMatches.peek().has(id) || (await db.matches.get(id).catch(() => undefined)) !== undefined;
}

function MatchActions({ ledger, result, naming }: MatchProps): JSX.Element | null {
  const { id, status } = result;
  const guests = hasGuests(result);
  const [dialog, setDialog] = useState<'date' | 'seats' | null>(naming && guests ? 'seats' : null);
  const close = (): void => setDialog(null);
  const logged = useLoaded(() => hasLog(id), id);
  if (logged === undefined) return null;

  async function remove(): Promise<void> {
    const alone = ledger.results.filter(({ night }) => night === result.night).length === 1;
    if (!(await attemptWithUndo('Match deleted', () => deleteMatch(id)))) return;
    if (alone) replace(ledger.link());
    else goBack(ledger.link('night', result.night));
  }

  return (
    <div class="stack">
      {logged ? (
        <ListRow Icon={ChartLine} title="Chart and log" note="Every step, and corrections" href={href('match', id)} />
      ) : (
        <ListRow
          Icon={Pencil}
          title="Correct the result"
          note="This match is known by its result alone"
          href={ledger.link('correct', id)}
        />
      )}
      <ListRow
        Icon={UserPen}
        title={guests ? 'Name the guests' : 'Change who played'}
        note={guests ? 'Guests stay out of the rankings' : undefined}
        onClick={() => setDialog('seats')}
      />
      <ListRow Icon={CalendarDays} title="Change the date" onClick={() => setDialog('date')} />
      <a class="list-row" href={bgStatsLink(result, peopleOf(ledger, result))} target="_blank" rel="noreferrer">
        <ExternalLink size={22} aria-hidden />
        <span class="list-row-words">
          <span class="list-row-title">Send to BG Stats</span>{' '}
          <span class="small quiet">Hands names and scores to that app</span>
        </span>
      </a>
      {(status === 'played' || status === 'ignored') && (
        <div class="list-row history-switch">
          <Switch
            label="Count in the statistics"
            checked={status === 'played'}
            onChange={(counted) =>
              attempt(() => changeResult(id, (stored) => ({ ...stored, status: counted ? 'played' : 'ignored' })))
            }
          />
        </div>
      )}
      <ListRow Icon={Trash2} title="Delete this match" onClick={remove}>
        {''}
      </ListRow>
      {dialog === 'date' && <RedateDialog ledger={ledger} result={result} onClose={close} />}
      {dialog === 'seats' && <SeatsDialog ledger={ledger} result={result} onClose={close} />}
    </div>
  );
}
