import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fitTeams } from '../../../../engine/teams';
import type { TableMatch } from '../../../../game-kit/match-props';
import { HowWonFields } from '../../../../game-kit/titles/HowWonFields';
import { TeamPicker } from '../../../../game-kit/titles/TeamPicker';
import { titleKey } from '../../../../records/names';
import { sameJson } from '../../../../records/order';
import { titleNamed } from '../../../../records/titles';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import type { Options } from '../../rules/options';
import type { SheetTypes } from '../../rules/sheet';
import { HouseRules } from './HouseRules';
import { playedLike, useTitles } from './known-titles';
import { TitleField } from './TitleField';

interface OptionsDialogProps {
  readonly match: TableMatch<SheetTypes>;
  readonly onClose: () => void;
}

/** Corrects the title and how it is won, during a match or after it. However it is closed, that is one step. */
export function OptionsDialog({ match, onClose }: OptionsDialogProps): JSX.Element {
  const { options: before, table } = match.state;
  const titles = useTitles({ withResults: true });
  const [options, setOptions] = useState(before);
  const [chosen, setChosen] = useState(before);
  const seats = table.order.length;

  function choose(changed: Options): void {
    setOptions(changed);
    setChosen(changed);
  }

  /** A known title brings its settings, but never `pickWinner`, which would hide the scores so far. */
  function name(title: string): void {
    const known = titleKey(title) === titleKey(chosen.title) ? undefined : titleNamed(titles, title);
    setOptions({ ...playedLike(options, known ?? chosen), pickWinner: chosen.pickWinner, title });
  }

  function done(): void {
    const { draft } = match;
    onClose();
    if (!sameJson(options, before) && match.tap({ type: 'options-changed', options }) && draft) match.setDraft(draft);
  }

  return (
    <Dialog
      title={t`Title and scoring`}
      onClose={done}
      actions={
        <Button kind="primary" onClick={done}>
          {t`Done`}
        </Button>
      }
    >
      <TitleField title={options.title} titles={titles} onChange={name} />
      <HowWonFields value={options} players={seats} onChange={(howWon) => choose({ ...options, ...howWon })} />
      {options.kind === 'teams' && seats > 1 && (
        <TeamPicker
          people={match.people.slice(0, seats)}
          teams={fitTeams(options.teams, seats)}
          onChange={(teams) => choose({ ...options, teams: [...teams] })}
        />
      )}
      {!options.pickWinner && <HouseRules options={options} seats={seats} onChange={choose} />}
    </Dialog>
  );
}
