import { select, t } from '@lingui/core/macro';
import type { Names } from '../../../../game-kit/match-props';
import { dotted, isolated } from '../../../../ui/words';
import type { Replied, Reply, Seen } from '../../dealer/schemas';
import { dilemmaWords } from './dilemma-wording';

/** The word on a reply card. */
export function replyLabel(reply: Reply): string {
  switch (reply) {
    case 'yes':
      return t({ message: 'Yes', context: 'on a reply card' });
    case 'no':
      return t({ message: 'No', context: 'on a reply card' });
    case 'depends':
      return t({ message: 'Depends', context: 'on a reply card' });
  }
}

export function quoted(text: string): string {
  return t`“${{ text: isolated(text) }}”`;
}

export function answerText({ seat, reply, reason }: Replied, name: Names): string {
  const player = name(seat);
  if (!reason)
    return select(reply, { yes: `${player} said Yes`, no: `${player} said No`, other: `${player} said Depends` });
  const why = isolated(reason);
  return select(reply, {
    yes: `${player} said Yes (${why})`,
    no: `${player} said No (${why})`,
    other: `${player} said Depends (${why})`,
  });
}

function replyCardText({ asker: seat, held }: Replied, name: Names): string {
  const asker = name(seat);
  return select(held, {
    yes: `${asker}’s reply card was Yes`,
    no: `${asker}’s reply card was No`,
    other: `${asker}’s reply card was Depends`,
  });
}

/** What everyone saw the dealer do, for the log. Draws are left out, since they follow from the answer. */
export function narrate(seen: Seen, name: Names): string | null {
  switch (seen.type) {
    case 'reshuffled':
      return seen.pile === 'dilemmas'
        ? t`The discarded dilemmas were shuffled`
        : t`The discarded reply cards were shuffled`;
    case 'read':
      return quoted(dilemmaWords({ id: seen.card, text: seen.text }).text);
    case 'replied':
      return dotted(answerText(seen, name), replyCardText(seen, name));
    case 'swapped':
      return t`${{ player: name(seen.seat) }} swapped a dilemma`;
    case 'put-away':
      return t`${{ player: name(seen.seat) }} asked for another dilemma`;
    case 'choosing':
      return t`${{ player: name(seen.seat) }} is picking a card to hand over`;
    case 'drew-dilemmas':
    case 'drew-reply':
    case 'handed':
      return null;
  }
}
