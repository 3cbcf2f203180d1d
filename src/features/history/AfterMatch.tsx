import { t } from '@lingui/core/macro';
import { Share2, UserPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../records/schemas';
import { isGuest } from '../../records/statistics/counted-match';
import { Button } from '../../ui/Button';
import { href } from '../../ui/navigation';
import { peopleIn } from '../../ui/people';
import { matchPicture } from '../../ui/results/match-picture';
import { PictureDialog } from '../../ui/results/PictureDialog';
import { useStore } from '../../ui/services';

/** What History offers on a match's result screen. */
export function AfterMatch({ result }: { readonly result: ResultRecord }): JSX.Element {
  const { players } = useStore();
  const [sharing, setSharing] = useState(false);
  return (
    <div class="row">
      <Button kind="quiet" Icon={Share2} onClick={() => setSharing(true)}>
        {t`Share a picture`}
      </Button>
      {result.seats.some(isGuest) && (
        <Button kind="quiet" Icon={UserPen} href={href('history', 'guests', result.id)}>
          {t`Name the guests`}
        </Button>
      )}
      {sharing && (
        <PictureDialog
          content={matchPicture(result, peopleIn(result.seats, players.find))}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
