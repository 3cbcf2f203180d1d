import { t } from '@lingui/core/macro';
import type { CharacterId } from '../engine/characters';
import { eventsOf } from '../engine/dealer';
import type { Step } from '../engine/log';
import type { Seat } from '../engine/table';
import type { DeckScreens } from './game-screens';

/** How each character plays one game, in a line. */
export type BotStyles = Readonly<Record<CharacterId, string>>;

/** How a seat might feel about something that everyone saw. */
export interface Feeling {
  readonly seat: Seat;
  readonly mood: 'pleased' | 'stung' | 'daring';
}

function linesOf(character: CharacterId): Record<Feeling['mood'], readonly string[]> {
  switch (character) {
    case 'moss':
      return {
        pleased: [t`That will do nicely.`, t`Slow and steady.`],
        stung: [t`Oh dear.`, t`Fair enough.`],
        daring: [t`I think it is time.`],
      };
    case 'wick':
      return {
        pleased: [t`Would I lie to you?`, t`Too easy.`],
        stung: [t`I meant to do that.`, t`You saw nothing.`],
        daring: [t`Trust me!`],
      };
    case 'juniper':
      return {
        pleased: [t`I knew it.`, t`Just as I thought.`],
        stung: [t`I will remember this.`, t`Suspicious.`],
        daring: [t`I have checked twice.`],
      };
    case 'bram':
      return {
        pleased: [t`Worth the wait.`, t`I was saving that.`],
        stung: [t`My collection!`, t`Not that one!`],
        daring: [t`All tidy at last.`],
      };
    case 'pip':
      return { pleased: [t`Again, again!`, t`Ha!`], stung: [t`Oops.`, t`No, no, no!`], daring: [t`I can’t wait!`] };
    case 'sable':
      return {
        pleased: [t`As calculated.`, t`Naturally.`],
        stung: [t`Unlikely, but possible.`, t`Noted.`],
        daring: [t`The odds are with me.`],
      };
  }
}

/** A remark stays for this many steps, as bots' steps follow each other quickly. */
const STEPS_SHOWN = 4;

/** What a character last said, if that was just now. It follows from the referee's public events alone. */
export function latestRemark(
  { feelings }: DeckScreens,
  characters: readonly (CharacterId | undefined)[],
  last: Step | null,
): { readonly seat: Seat; readonly line: string } | null {
  for (let step = last, age = 0; step && age < STEPS_SHOWN; step = step.previous, age++) {
    const speakers = eventsOf(step.entries)
      .flatMap((event) => feelings?.(event) ?? [])
      .filter(({ seat }) => characters[seat]);
    const speaker = speakers[step.id % speakers.length];
    const character = speaker && characters[speaker.seat];
    if (!speaker || !character) continue;
    const lines = linesOf(character)[speaker.mood];
    return { seat: speaker.seat, line: lines[Math.floor(step.id / 2) % lines.length] ?? '' };
  }
  return null;
}
