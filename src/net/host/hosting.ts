import { batch, effect, signal } from '@preact/signals';
import { randomId } from '../../engine/random';
import type { LiveMatches } from '../../match/live-matches';
import type { RunningMatch } from '../../match/running-match';
import { onReturn } from '../on-return';
import { readJson } from '../protocol/relay';
import { Host } from './host';
import { type Papers, PapersSchema } from './papers';
import { hostedMatchOf, seatInNext } from './running';
import { roomPapers, setRoomPapers, storedPapers } from './stored-credentials';

/** Last night's room must not claim the seats of tonight's match. */
const LAPSES_AFTER = 8 * 60 * 60 * 1000;

export interface Room {
  readonly host: Host;
  readonly match: RunningMatch;
}

/** A phone hosts one room, which goes with it from match to match and stays open behind other screens. */
export const room = signal<Room | null>(null);

let detach = (): void => undefined;

function attach(matches: LiveMatches, host: Host, match: RunningMatch): void {
  const stops = [
    matches.hold(match),
    onReturn(() => host.link.check()),
    host.papers.subscribe((papers) => setRoomPapers(JSON.stringify(papers))),
    effect(() => {
      match.remoteSeats.value = host.passes.value.flatMap(({ place }) => (place === 'watcher' ? [] : [place]));
      match.ownSeat.value = host.papers.value.ownSeat;
    }),
  ];
  room.value = { host, match };
  detach = () => {
    for (const stop of stops) stop();
    detach = () => undefined;
    match.remoteSeats.value = [];
    match.ownSeat.value = null;
    room.value = null;
  };
}

export function openRoom(matches: LiveMatches, match: RunningMatch, relay: string): void {
  const hosted = hostedMatchOf(match);
  const papers: Papers = {
    relay,
    secret: randomId(),
    openedAt: Date.now(),
    match: hosted.id,
    ownSeat: null,
    passes: [],
  };
  attach(matches, new Host(papers, hosted), match);
}

export function closeRoom(): void {
  room.peek()?.host.close();
  batch(() => {
    detach();
    setRoomPapers(null);
  });
}

export function moveRoom(matches: LiveMatches, { host, match: before }: Room, match: RunningMatch): void {
  batch(() => {
    detach();
    host.follow(hostedMatchOf(match), (seat) => seatInNext(before, match, seat));
    attach(matches, host, match);
  });
}

/** Opens the room of the stored papers: after a reload, or to take it back from another tab. */
export async function reopenRoom(matches: LiveMatches): Promise<void> {
  const before = room.peek();
  const papers = readJson(PapersSchema, storedPapers());
  const opened = papers && (await matches.open(papers.match));
  if (room.peek() !== before) return;
  if (!papers || !opened?.ok || hasLapsed(papers, opened.value)) return closeRoom();
  batch(() => {
    before?.host.stop();
    detach();
    attach(matches, new Host(papers, hostedMatchOf(opened.value)), opened.value);
  });
}

/** For a match that comes on screen. Once the room's own match is over, the room goes on to the next. */
export async function bringRoomTo(matches: LiveMatches, match: RunningMatch): Promise<void> {
  if (!room.peek() && roomPapers.peek() !== null) await reopenRoom(matches);
  const open = room.peek();
  if (!open) return;
  if (hasLapsed(open.host.papers.peek(), open.match)) closeRoom();
  else if (open.match.result.peek() && !match.result.peek()) moveRoom(matches, open, match);
}

function hasLapsed({ openedAt }: Papers, match: RunningMatch): boolean {
  const usedAt = Math.max(openedAt, match.record.peek().startedAt, match.lines.at(-1)?.at ?? 0);
  return Date.now() - usedAt > LAPSES_AFTER;
}
