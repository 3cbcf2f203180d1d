import { Bot, Plus, User } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../engine/text';
import { enrol, playerNamed, roster } from '../../storage/players';
import { MAX_NAME_LENGTH, type Sitter } from '../../storage/records';
import { NameTag } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { characters, peopleFrom } from '../../ui/person';
import { Sheet } from '../../ui/Sheet';
import { GUEST } from './group';

interface PickProps {
  /** Those who already have a seat, and so are not offered. */
  readonly seated: readonly Sitter[];
  readonly onPick: (sitter: Sitter) => void;
}

function objectionTo(name: string, seated: readonly Sitter[]): string | undefined {
  if (characters(name).length > MAX_NAME_LENGTH) return `A name has ${MAX_NAME_LENGTH} characters at most.`;
  const known = playerNamed(name);
  const hasSeat = known && seated.some(({ player }) => player === known.id);
  return hasSeat ? `${known.name} already has a seat. Add an initial for a second one.` : undefined;
}

/** Takes a name, new or known. It stays in focus, so that a whole table can be typed in a row. */
export function NameForm({ seated, onPick }: PickProps): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    const name = tidy(text);
    const objection = objectionTo(name, seated);
    setError(objection);
    if (!name || objection) return;
    onPick({ player: enrol(name).id });
    setText('');
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <TextField
        label="Add a name"
        value={text}
        error={error}
        onInput={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
      <Button submit repeat Icon={Plus} label="Add" />
    </form>
  );
}

/** Everyone on the roster who has no seat yet, one tap each. */
export function RosterChips({
  seated,
  onPick,
  children,
}: PickProps & { readonly children?: ComponentChildren }): JSX.Element {
  const free = roster.rows.value
    .filter(({ id, archived }) => !archived && !seated.some(({ player }) => player === id))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <div class="chips">
      {children}
      {free.map((player) => (
        <button key={player.id} type="button" onClick={() => onPick({ player: player.id })}>
          {peopleFrom([player]).map((person) => (
            <NameTag key={player.id} person={person} size={24} />
          ))}
        </button>
      ))}
    </div>
  );
}

interface SitterSheetProps extends PickProps {
  readonly title: string;
  readonly bots: boolean;
  readonly onClose: () => void;
}

export function SitterSheet({ title, bots, onClose, ...pick }: SitterSheetProps): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      <NameForm {...pick} />
      <RosterChips {...pick}>
        <button type="button" onClick={() => pick.onPick(GUEST)}>
          <User size={18} aria-hidden /> Unnamed
        </button>
        {bots &&
          BOT_NAMES.map(([bot, label]) => (
            <button key={bot} type="button" onClick={() => pick.onPick({ player: null, bot })}>
              <Bot size={18} aria-hidden /> {label}
            </button>
          ))}
      </RosterChips>
    </Sheet>
  );
}

export const BOT_NAMES = [
  ['casual', 'Casual bot'],
  ['expert', 'Expert bot'],
  ['random', 'Random bot'],
] as const;
