import { t } from '@lingui/core/macro';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SetupProps } from '../../../../game-kit/game-screens';
import { HowWonFields } from '../../../../game-kit/titles/HowWonFields';
import { titleKey } from '../../../../records/names';
import { PLAIN_TITLE, type Title, titleNamed } from '../../../../records/titles';
import { ListRow } from '../../../../ui/ListRow';
import { useStore } from '../../../../ui/services';
import type { Options } from '../../rules/options';
import { howItIsWon } from '../wording';
import { isPlayedLike, playedLike, useTitles } from './known-titles';
import { RECENT_GAMES } from './remembered';
import { TeamsRow } from './TeamsRow';
import { TitleField } from './TitleField';

/** The title, how it is won if the phone does not know, and the teams. */
export function Setup({ options, lineup, onChange }: SetupProps<Options>): JSX.Element {
  const { memos } = useStore();
  const recent = memos.get(RECENT_GAMES).find(({ title }) => titleKey(title) === titleKey(options.title));
  // A long history is slow to read, and playing a recent game again does not need it.
  const searched = useRef(false);
  searched.current ||= options.title !== '' && !recent;
  const titles = useTitles({ withResults: searched.current });
  const [unfolded, unfold] = useState(false);
  const known = titleNamed(titles, options.title);

  // Options that differ from those last `given` have been chosen by hand, here or among the house rules.
  const given = useRef<Omit<Title, 'name'>>(recent ?? known ?? PLAIN_TITLE);
  const chosen = useRef<Options | null>(null);
  if (!isPlayedLike(options, given.current)) [given.current, chosen.current] = [options, options];

  /** A name that is passed on the way to another leaves nothing behind. */
  function name(title: string): void {
    const sameTitle = titleKey(title) === titleKey(options.title);
    if (!sameTitle) given.current = titleNamed(titles, title) ?? chosen.current ?? PLAIN_TITLE;
    onChange({ ...(sameTitle ? options : playedLike(options, given.current)), title });
  }

  // The results take a moment to read, and a title may have been changed elsewhere since it was last played here.
  useLayoutEffect(() => {
    if (!known || given.current === chosen.current || isPlayedLike(options, known)) return;
    given.current = known;
    onChange(playedLike(options, known));
  }, [titles]);

  return (
    <>
      <TitleField title={options.title} titles={titles} onChange={name} />
      {known && !unfolded ? (
        <ListRow Icon={Trophy} title={t`How it is won`} note={howItIsWon(options)} onClick={() => unfold(true)} />
      ) : (
        <HowWonFields
          value={options}
          players={lineup.length}
          onChange={(howWon) => onChange({ ...options, ...howWon })}
        />
      )}
      {options.kind === 'teams' && lineup.length > 1 && <TeamsRow lineup={lineup} />}
    </>
  );
}
