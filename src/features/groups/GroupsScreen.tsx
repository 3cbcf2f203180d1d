import type { ComponentType, JSX } from 'preact';
import { isDay } from '../../records/statistics/days';
import { NotFound } from '../../ui/NotFound';
import { ArrivalsPage } from './arrivals/ArrivalsPage';
import { GroupPage } from './GroupPage';
import { InvitePage } from './invitation/InvitePage';
import { JoinGroupPage } from './invitation/JoinGroupPage';
import { MovePage } from './MovePage';
import { NightLinkPage } from './night/NightLinkPage';
import { SendPage } from './night/SendPage';
import { ScanPage } from './scanner/ScanPage';
import './groups.css';

interface GroupsScreenProps {
  /** The route below `#/groups`. */
  readonly path: readonly string[];
  /** Saves or shares a file of the current group. It belongs to another feature. */
  readonly FileDialog: ComponentType<{ onClose(): void }>;
}

export function GroupsScreen({ path, FileDialog }: GroupsScreenProps): JSX.Element {
  const [page, night = ''] = path;
  const link = `#/groups/${path.join('/')}`;
  switch (page) {
    case undefined:
      return <GroupPage FileDialog={FileDialog} />;
    case 'invite':
      return <InvitePage />;
    case 'join':
      return <JoinGroupPage link={link} />;
    case 'send':
      return isDay(night) ? <SendPage key={night} night={night} /> : <NotFound />;
    case 'night':
      return <NightLinkPage link={link} />;
    case 'scan':
      return <ScanPage />;
    case 'move':
      return <MovePage />;
    case 'arrivals':
      return <ArrivalsPage />;
    default:
      return <NotFound />;
  }
}
