import { t } from '@lingui/core/macro';
import { BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LoadedGame } from '../../game-kit/loaded-game';
import type { Names } from '../../game-kit/match-props';
import { explain } from '../../game-kit/refusal-wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { href } from '../../ui/navigation';
import type { RefusalPrompt } from './match-controls';

interface RefusalDialogProps extends RefusalPrompt {
  readonly loaded: LoadedGame;
  readonly name: Names;
  readonly onClose: () => void;
}

/** Says why a tap was refused and links to the rule. Beside real cards, the table may allow it anyway. */
export function RefusalDialog({ loaded, name, refusal, allow, onClose }: RefusalDialogProps): JSX.Element {
  const { text, section } = explain(loaded, refusal, name);
  return (
    <Dialog
      title={allow ? t`The rules say no` : t`That cannot be done`}
      onClose={onClose}
      actions={
        <div class="row">
          {allow && (
            <Button
              kind="outline"
              onClick={() => {
                onClose();
                allow();
              }}
            >
              {t`Allow it anyway`}
            </Button>
          )}
          <Button kind="primary" onClick={onClose}>
            {t`OK`}
          </Button>
        </div>
      }
    >
      <p>{text}</p>
      {section && (
        <Button kind="quiet" Icon={BookOpen} href={href('rules', loaded.game.id, section)}>
          {t`Read the rule`}
        </Button>
      )}
    </Dialog>
  );
}
