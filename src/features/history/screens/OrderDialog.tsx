import { t } from '@lingui/core/macro';
import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultRecord } from '../../../records/schemas';
import { retimed } from '../../../records/statistics/nights';
import { correctResults } from '../../../storage/edits';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { gameName, matchOutcome } from '../../../ui/results/wording';
import { useServices, useStore } from '../../../ui/services';
import { titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { peopleOf } from './rows';

interface OrderDialogProps extends HistoryProps {
  /** One night's, in their order of play. */
  readonly matches: readonly ResultRecord[];
  onClose(): void;
}

/** Puts a night's matches in another order. Closing it in any way saves that order, with one Undo. */
export function OrderDialog({ history, matches, onClose }: OrderDialogProps): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const [ids, setIds] = useState<readonly string[]>([]);
  // A match that arrives meanwhile comes last.
  const position = ({ id }: ResultRecord): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  const order = matches.toSorted((one, other) => position(one) - position(other));

  function move({ id }: ResultRecord, to: number): void {
    setIds(order.flatMap((other) => (other.id === id ? [] : [other.id])).toSpliced(to, 0, id));
  }

  function save(): void {
    onClose();
    if (order.every((result, at) => result === matches[at])) return;
    const corrections = retimed(order).flatMap((after, at) => {
      const before = order[at];
      return before && before.at !== after.at ? [{ before, after }] : [];
    });
    void tryEditWithUndo(toast, t`Order changed`, () => correctResults(store, corrections));
  }

  return (
    <Dialog
      title={t`Change the order`}
      onClose={save}
      actions={
        <Button kind="primary" onClick={save}>
          {t`Done`}
        </Button>
      }
    >
      <p class="small quiet">{t`The first match is at the top. Streaks and ratings follow this order.`}</p>
      <ol aria-label={t`Matches`}>
        {order.map((result, at) => {
          const [game, number] = [gameName(result), at + 1];
          return (
            <li key={result.id} class="draft-row">
              <span class="list-row-words">
                <bdi class="list-row-title">{titleText(result.title)}</bdi>{' '}
                <span class="small quiet">{matchOutcome(result, peopleOf(history, result))}</span>
              </span>
              <IconButton
                Icon={ArrowUp}
                label={t`Move match ${number}, ${game}, earlier`}
                disabled={at === 0}
                repeat
                onClick={() => move(result, at - 1)}
              />
              <IconButton
                Icon={ArrowDown}
                label={t`Move match ${number}, ${game}, later`}
                disabled={number === order.length}
                repeat
                onClick={() => move(result, at + 1)}
              />
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
