import { t } from '@lingui/core/macro';
import {
  CalendarDays,
  ChartLine,
  ExternalLink,
  GraduationCap,
  MapPin,
  Pencil,
  Share2,
  Trash2,
  UserPen,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bgStatsLink } from '../../../interchange/bgstats/link';
import type { ShownResult } from '../../../records/history';
import { OTHER_GAME } from '../../../records/own-games';
import { isGuest, playOf } from '../../../records/statistics/counted-match';
import { changeMatch, deleteMatch } from '../../../storage/edits';
import { isLogged } from '../../../storage/queries';
import { IconButton } from '../../../ui/Button';
import { Switch } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { nightName } from '../../../ui/results/dates';
import { matchPicture } from '../../../ui/results/match-picture';
import { PictureDialog } from '../../../ui/results/PictureDialog';
import { PlaceList } from '../../../ui/results/PlaceList';
import { tryEdit, tryEditWithUndo } from '../../../ui/results/try-edit';
import { labelsOf, locationText, matchOutcome, scoringText } from '../../../ui/results/wording';
import { useServices, useStore } from '../../../ui/services';
import { dotted, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { durationText } from '../wording';
import { DivergedMatches } from './DivergedMatches';
import { EnteredTwice } from './EnteredTwice';
import { Forfeit } from './Forfeit';
import { HistoryPage } from './HistoryPage';
import { LocationDialog, RedateDialog, SeatsDialog } from './match-dialogs';
import { GameLink, peopleOf } from './rows';

interface MatchProps extends HistoryProps {
  readonly result: ShownResult;
  /** Starts by asking who the guests were. */
  readonly naming: boolean;
}

export function MatchPage({ history, result, naming }: MatchProps): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const people = peopleOf(history, result);
  const content = matchPicture(result, people);
  const about = dotted(
    scoringText(result),
    locationText(result),
    result.minutes ? durationText(Math.ceil(result.minutes)) : null,
    result.digital && t`digital deck`,
    ...labelsOf(result),
  );
  return (
    <HistoryPage
      history={history}
      title={titleText(result.title)}
      subtitle={nightName(result.night, history.tonight)}
      back={history.link('night', result.night)}
      tools={<IconButton Icon={Share2} label={t`Share a picture`} onClick={() => setSharing(true)} />}
    >
      <h2 class="history-outcome">{matchOutcome(result, people)}</h2>
      {about && <p class="small quiet">{about}</p>}
      {result.note && (
        <p class="history-note" dir="auto">
          {result.note}
        </p>
      )}
      <DivergedMatches history={history} only={result.id} />
      <div class="history-columns">
        {people.length > 0 && <PlaceList linkTo={history.playerLink} label={t`Result`} placeRows={content.placeRows} />}
        <EnteredTwice result={result} />
        <Forfeit history={history} result={result} />
        {!history.sample && <MatchActions history={history} result={result} naming={naming} />}
        <GameLink history={history} game={result} />
      </div>
      {sharing && (
        <PictureDialog
          content={{ ...content, heading: dotted(history.sample && t`Sample`, content.heading) }}
          onClose={() => setSharing(false)}
        />
      )}
    </HistoryPage>
  );
}

function MatchActions({ history, result, naming }: MatchProps): JSX.Element | null {
  const store = useStore();
  const { toast } = useServices();
  const { id, status } = result;
  const guests = result.seats.some(isGuest);
  const [dialog, setDialog] = useState<'date' | 'seats' | 'place' | null>(naming && guests ? 'seats' : null);
  const close = (): void => setDialog(null);
  const logged = useLoaded(() => isLogged(store, id).catch(() => false), id);
  if (logged === undefined) return null;

  return (
    <div class="stack">
      {logged && result.digital && (
        <ListRow
          Icon={GraduationCap}
          title={t`Review`}
          note={t`Turning points, and a replay`}
          href={href('review', id)}
        />
      )}
      {logged && (
        <ListRow
          Icon={ChartLine}
          title={t`Chart and log`}
          note={t`See or correct what happened`}
          href={href('match', id)}
        />
      )}
      {(!logged || result.game === OTHER_GAME) && (
        <ListRow
          Icon={Pencil}
          title={t`Correct the result`}
          note={t`Change the game, how it is won, players, scores or winner`}
          href={history.link('correct', id)}
        />
      )}
      {result.seats.length > 0 && (
        <ListRow
          Icon={UserPen}
          title={guests ? t`Name the guests` : t`Change who played`}
          note={guests ? t`Unnamed guests are not ranked` : undefined}
          onClick={() => setDialog('seats')}
        />
      )}
      <ListRow Icon={CalendarDays} title={t`Change the date`} onClick={() => setDialog('date')} />
      <ListRow Icon={MapPin} title={t`Place of play`} note={result.location} onClick={() => setDialog('place')} />
      <a class="list-row" href={bgStatsLink(result, peopleOf(history, result))} target="_blank" rel="noreferrer">
        <ExternalLink size={22} aria-hidden />
        <span class="list-row-words">
          <span class="list-row-title">{t`Send to BG Stats`}</span>{' '}
          <span class="small quiet">{t`Opens that app with the names and scores`}</span>
        </span>
      </a>
      {playOf(result) && (status === 'played' || status === 'ignored') && (
        <div class="list-row history-switch">
          <Switch
            label={t`Count in the statistics`}
            checked={status === 'played'}
            onChange={(counted) => tryEdit(toast, () => changeMatch(store, id, { ignored: !counted }))}
          />
        </div>
      )}
      <ListRow
        Icon={Trash2}
        title={t`Delete this match`}
        onClick={() => tryEditWithUndo(toast, t`Match deleted`, () => deleteMatch(store, id))}
      >
        {''}
      </ListRow>
      {dialog === 'date' && <RedateDialog history={history} result={result} onClose={close} />}
      {dialog === 'place' && <LocationDialog history={history} result={result} onClose={close} />}
      {dialog === 'seats' && <SeatsDialog history={history} result={result} onClose={close} />}
    </div>
  );
}
