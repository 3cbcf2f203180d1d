import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { Check, ChevronDown, ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { ListRow } from '../../../../ui/ListRow';
import { alphabetical, dotted } from '../../../../ui/words';
import { builtInDilemmas } from '../../dealer/deck-setup';
import { TOPIC_IDS, topicMessageId } from '../../dilemmas/built-in';
import './topics.css';

interface TopicsProps {
  readonly family: boolean;
  readonly leftOut: string[];
  onChange(leftOut: string[]): void;
}

/** Which topics of the built-in dilemmas are played with. */
export function Topics({ family, leftOut, onChange }: TopicsProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const topics = TOPIC_IDS.map((id) => ({ id, name: i18n._(topicMessageId(id)), on: !leftOut.includes(id) }));
  const chosen = topics.filter(({ on }) => on).length;
  const dilemmas = builtInDilemmas({ family, leftOut }).length;
  const all = chosen === topics.length;
  const Chevron = open ? ChevronUp : ChevronDown;
  return (
    <>
      <ListRow
        title={t`Topics`}
        note={dotted(
          all ? t`All topics` : plural({ topics: chosen }, { one: '# topic', other: '# topics' }),
          plural(dilemmas, { one: '# dilemma', other: '# dilemmas' }),
        )}
        onClick={() => setOpen(!open)}
      >
        <Chevron size={20} aria-hidden />
      </ListRow>
      {open && (
        <fieldset class="topics" aria-label={t`Topics`}>
          {topics
            .sort((one, other) => alphabetical(one.name, other.name))
            .map(({ id, name, on }) => (
              <Button
                key={id}
                kind="outline"
                Icon={on ? Check : undefined}
                pressed={on}
                repeat
                onClick={() => onChange(on ? [...leftOut, id] : leftOut.filter((other) => other !== id))}
              >
                {name}
              </Button>
            ))}
          <Button kind="quiet" onClick={() => onChange(all ? [...TOPIC_IDS] : [])}>
            {all ? t`Clear all` : t`Choose all`}
          </Button>
        </fieldset>
      )}
    </>
  );
}
