import type { JSX } from 'preact';
import type { ResultRecord } from '../../../records/schemas';
import { ForfeitRow } from '../../../ui/results/ForfeitRow';
import type { HistoryProps } from '../shown-history';
import { peopleOf } from './rows';

type ForfeitProps = HistoryProps & { readonly result: ResultRecord; readonly dated?: boolean };

export function Forfeit({ history, result, dated }: ForfeitProps): JSX.Element {
  return <ForfeitRow result={result} people={peopleOf(history, result)} dated={dated} sample={history.sample} />;
}
