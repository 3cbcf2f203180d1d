import { t } from '@lingui/core/macro';
import { BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Refusal } from '../engine/result';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { href } from '../ui/navigation';
import type { LoadedGame } from './loaded-game';
import type { Names } from './match-props';
import { explain } from './refusal-wording';

/** A refusal that is being explained, with the way to allow it anyway if there is one. */
export interface RefusalPrompt {
  readonly refusal: Refusal;
  readonly allow: (() => void) | null;
}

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
      title={refusal.final ? t`That cannot be done` : t`The rules say no`}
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
      {!refusal.final && !allow && (
        <p class="quiet">{t`If the table allows it anyway, enter it on the table phone.`}</p>
      )}
      {section && (
        <Button kind="quiet" Icon={BookOpen} href={href('rules', loaded.game.id, section)}>
          {t`Read the rule`}
        </Button>
      )}
    </Dialog>
  );
}
