import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { RunningMatch } from '../../match/running-match';
import type { ResultRecord } from '../../records/schemas';

/** What the match page shows of History, backups and rooms. Features never import each other, so `app/` passes it in. */
export interface OtherFeatures {
  /** What History offers under a result, such as sharing it. */
  readonly AfterMatch: (props: { readonly result: ResultRecord }) => ComponentChildren;
  readonly BackupButton: (props: { readonly children: string }) => ComponentChildren;
  /** The room's bar and dialog. Showing it loads the code for rooms. */
  readonly RoomControls: (props: {
    readonly match: RunningMatch;
    readonly dialogOpen: boolean;
    readonly onOpen: () => void;
    readonly onClose: () => void;
  }) => ComponentChildren;
  /** Whether this phone hosts a room, for this match or another. */
  readonly hostsRoom: ReadonlySignal<boolean>;
}
