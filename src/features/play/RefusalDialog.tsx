import { BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LoadedGame } from '../../game-kit/loaded-game';
import type { Names } from '../../game-kit/match-props';
import { explain } from '../../game-kit/refusal-wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { href } from '../../ui/navigation';
import type { Objection } from './controls';

interface RefusalDialogProps extends Objection {
  readonly loaded: LoadedGame;
  readonly name: Names;
  readonly onClose: () => void;
}

/** Says why, links to the rule, and lets a real table have its way. */
export function RefusalDialog({ loaded, name, refusal, allow, onClose }: RefusalDialogProps): JSX.Element {
  const { text, section } = explain(loaded, refusal, name);
  return (
    <Dialog
      title={allow ? 'The rules say no' : 'That cannot be done'}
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
              Allow it anyway
            </Button>
          )}
          <Button kind="primary" onClick={onClose}>
            OK
          </Button>
        </div>
      }
    >
      <p>{text}</p>
      {section && (
        <Button kind="quiet" Icon={BookOpen} href={href('rules', loaded.game.id, section)}>
          Read the rule
        </Button>
      )}
    </Dialog>
  );
}
