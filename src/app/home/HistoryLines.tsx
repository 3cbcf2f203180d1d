import type { JSX } from 'preact';
import { BackupReminder } from '../../features/data/home/BackupReminder';
import { Tonight } from '../../features/history/home/Tonight';

/** What Home says about past matches. */
export function HistoryLines(): JSX.Element {
  return (
    <>
      <BackupReminder />
      <Tonight />
    </>
  );
}
