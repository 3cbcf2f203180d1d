import { Share2, UserPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../records/schemas';
import { roster } from '../../storage/players';
import { Button } from '../../ui/Button';
import { href } from '../../ui/navigation';
import { peopleIn } from '../../ui/people';
import { PictureDialog } from './sharing/PictureDialog';
import { matchPoster } from './sharing/posters';
import { hasGuests } from './statistics/contest';

/** What History offers on a match's result screen. */
export function AfterMatch({ result }: { readonly result: ResultRecord }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  return (
    <div class="row">
      <Button kind="quiet" Icon={Share2} onClick={() => setSharing(true)}>
        Share a picture
      </Button>
      {hasGuests(result) && (
        <Button kind="quiet" Icon={UserPen} href={href('history', 'guests', result.id)}>
          Name the guests
        </Button>
      )}
      {sharing && (
        <PictureDialog
          poster={matchPoster(result, peopleIn(result.seats, roster.find))}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
