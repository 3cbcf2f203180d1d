import { BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import type { Names } from '../ui/match-props';
import { href } from '../ui/navigation';
import { Sheet } from '../ui/Sheet';
import type { Objection } from './controls';
import type { LoadedGame } from './loaded-game';
import { explain } from './wording';

interface RefusalSheetProps extends Objection {
  readonly loaded: LoadedGame;
  readonly name: Names;
  readonly onClose: () => void;
}

/** Says why, links to the rule, and lets a real table have its way. */
export function RefusalSheet({ loaded, name, refusal, allow, onClose }: RefusalSheetProps): JSX.Element {
  const { text, section } = explain(loaded, refusal, name);
  return (
    <Sheet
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
    </Sheet>
  );
}
