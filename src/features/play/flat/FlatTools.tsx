import { t } from '@lingui/core/macro';
import { Ellipsis, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LatestLine } from '../../../game-kit/LatestLine';
import { IconButton } from '../../../ui/Button';
import { useHintDue } from '../../../ui/Hint';
import { useAudio } from '../../../ui/MuteButton';
import { useServices } from '../../../ui/services';
import type { MatchControls } from '../match-controls';
import { LatestStep, UndoButtons } from '../UndoBar';
import { CHAIRS_HINT, FLAT_HINT } from './flat-hints';
import './flat-tools.css';

/** What stands in for the header and the footer while the phone lies flat. */
export function FlatTools({ controls: { match, dialog } }: { readonly controls: MatchControls }): JSX.Element {
  const { settings, hints } = useServices();
  const flat = settings.optIn('flat');
  const hinting = useHintDue(CHAIRS_HINT) && match.result.value === null;
  useAudio();
  useLayoutEffect(() => {
    const { length } = match.log.peek();
    hints.dismiss(FLAT_HINT);
    return match.log.subscribe((log) => log.length > length && hints.dismiss(CHAIRS_HINT));
  }, []);
  return (
    <div class="flat-tool-bar">
      {hinting ? (
        <LatestLine
          text={<span class="latest-hint">{t`Names in the wrong places? Menu, then “Who sits where?”`}</span>}
        />
      ) : (
        <LatestStep match={match} />
      )}
      <div>
        <UndoButtons match={match} />
        <IconButton Icon={Smartphone} label={t`Hold the phone`} onClick={() => (flat.value = 'off')} />
        <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => (dialog.value = 'menu')} />
      </div>
    </div>
  );
}
