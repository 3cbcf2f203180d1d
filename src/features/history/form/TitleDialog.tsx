import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { tidy } from '../../../engine/text';
import { HowWonFields } from '../../../game-kit/titles/HowWonFields';
import { titleKey } from '../../../records/names';
import { MAX_NAME_LENGTH, type ResultRecord } from '../../../records/schemas';
import { knownTitles, type Title, titleNamed } from '../../../records/titles';
import { correctResults } from '../../../storage/edits';
import { rememberTitle } from '../../../storage/titles';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch, TextField } from '../../../ui/fields';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import { isolated } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { useTypedForm } from '../typed-form';
import { gameTitled } from './known-games';
import { HowWonSchema } from './result-draft';
import { asWon } from './title-corrections';

const ChangesSchema = v.partial(v.object({ name: v.string(), howWon: HowWonSchema, earlierToo: v.boolean() }));

interface TitleDialogProps extends HistoryProps {
  readonly title: Title;
  /** All of its matches. */
  readonly results: readonly ResultRecord[];
  onClose(): void;
}

/** Renames a title in all its matches, and changes how it is won from now on, or in its earlier matches too. */
export function TitleDialog({ history, title, results, onClose }: TitleDialogProps): JSX.Element {
  const store = useStore();
  const { toast } = useServices();
  const key = titleKey(title.name);
  const form = useTypedForm(`title.${key}`, ChangesSchema);
  const { name = title.name, earlierToo = true } = form.changes;
  const otherKey = titleKey(tidy(name)) !== key;
  const titles = otherKey ? knownTitles(store.titles.rows.value, history.results) : new Map<string, Title>();
  const joined = otherKey ? titleNamed(titles, name) : undefined;
  const game = gameTitled(name, titles);
  const { kind, lowestWins, pickWinner } = form.changes.howWon ?? joined ?? title;
  const howWon = { kind, lowestWins, pickWinner };
  const differing = results.filter((result) => asWon(result, howWon) !== result).length;
  const asked = differing > 0 && (form.changes.howWon !== undefined || joined !== undefined);

  function save(): void {
    const corrections = results.flatMap((before) => {
      const won = asked && earlierToo ? asWon(before, howWon) : before;
      return won === before && game.title === title.name ? [] : [{ before, after: { ...won, ...game } }];
    });
    const newKey = titleKey(game.title);
    const rows = [...new Set([key, newKey])].map((id) => ({ id, row: store.titles.find(id) }));
    onClose();
    void tryEditWithUndo(toast, t`${{ game: isolated(game.title) }} saved`, async () => {
      const undo = await correctResults(store, corrections);
      if (newKey !== key && store.titles.find(key)) store.titles.remove(key);
      rememberTitle(store, { ...(joined ?? title), ...howWon, name: game.title });
      form.forget();
      return async () => {
        await undo();
        for (const { id, row } of rows) {
          if (row) store.titles.put(row);
          else if (store.titles.find(id)) store.titles.remove(id);
        }
      };
    });
  }

  return (
    <Dialog
      title={t`Edit game`}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={tidy(name) === ''} onClick={save}>
          {t`Save`}
        </Button>
      }
    >
      <TextField
        label={t`Name of the game`}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onInput={(typed) => form.change({ name: typed })}
      />
      {joined && <p role="alert">{t`These matches will join those of ${{ game: isolated(joined.name) }}.`}</p>}
      <HowWonFields value={howWon} players={2} onChange={(chosen) => form.change({ howWon: chosen })} />
      {asked && (
        <Switch
          label={plural({ matches: differing }, { one: 'Correct # earlier match', other: 'Correct # earlier matches' })}
          note={t`Their winners are worked out again.`}
          checked={earlierToo}
          onChange={(on) => form.change({ earlierToo: on })}
        />
      )}
    </Dialog>
  );
}
