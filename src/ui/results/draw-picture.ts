import { plural } from '@lingui/core/macro';
import { sum } from '../../engine/lists';
import { characters, fillOf } from '../person';
import { ordinal } from '../words';
import type { PlaceRow } from './place-rows';

/** What a shared picture says. */
export interface PictureContent {
  readonly fileName: string;
  readonly heading: string;
  readonly headline: string;
  readonly placeRows: readonly PlaceRow[];
  readonly footnotes: readonly string[];
}

const WIDTH = 1080;
const EDGE = 72;
const ROW = 112;
const HEADLINE = 92;
const FOOTNOTE = 52;
const ROW_NOTE = 42;
const MOST_ROWS = 12;

const display = (size: number): string => `700 ${size}px Bricolage, system-ui, sans-serif`;
const plain = (size: number, weight = 400): string =>
  `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** A canvas cannot read custom properties, so an element resolves them, in the theme that is showing. */
function resolved(colour: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = colour;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** The characters that force a direction on what follows. Right-to-left text reads properly without them. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e]/g;

function cut(context: CanvasRenderingContext2D, text: string, room: number): string {
  if (context.measureText(text).width <= room) return text;
  const kept = characters(text).slice(0, 200);
  while (kept.length > 1 && context.measureText(`${kept.join('')}…`).width > room) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}

function wrapped(context: CanvasRenderingContext2D, text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const fits = lines.length > 0 && context.measureText(`${lines.at(-1)} ${word}`).width <= room;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}

function atMost<T>(items: readonly T[]): [shown: readonly T[], more: string[]] {
  const more = items.length - MOST_ROWS;
  return [items.slice(0, MOST_ROWS), more > 0 ? [plural(more, { one: 'and # more', other: 'and # more' })] : []];
}

/** Sizes the canvas to the picture and draws it. */
export async function drawPicture(canvas: HTMLCanvasElement, content: PictureContent): Promise<void> {
  const words = [content.headline, ...content.placeRows.map(({ person }) => person.initials)].join('');
  // Without the font, the system's will do.
  await document.fonts.load(display(HEADLINE), words).catch(() => undefined);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures');

  const room = WIDTH - 2 * EDGE;
  context.font = display(HEADLINE * 0.9);
  const headline = wrapped(context, content.headline, room);
  const [placeRows, moreRows] = atMost(content.placeRows);
  const footnotes = [...moreRows, ...atMost(content.footnotes).flat()];
  context.font = plain(38);
  const heading = wrapped(context, content.heading, room);
  const headlineTop = 118 + heading.length * FOOTNOTE;
  context.font = plain(30);
  const rowNotes = placeRows.map(({ note }) => (note ? wrapped(context, note, room - 72) : []));
  const heights = rowNotes.map((lines) => ROW + (lines.length > 0 ? lines.length * ROW_NOTE + 8 : 0));
  const rowsTop = headlineTop + headline.length * HEADLINE + 30;
  const topOf = (row: number): number => rowsTop + sum(heights.slice(0, row));
  const notesTop = topOf(placeRows.length) + 36;
  canvas.width = WIDTH;
  canvas.height = notesTop + footnotes.length * FOOTNOTE + 120;

  const write = (
    text: string,
    x: number,
    y: number,
    font: string,
    ink: string,
    align: CanvasTextAlign = 'left',
  ): number => {
    Object.assign(context, { font, fillStyle: resolved(ink), textAlign: align, textBaseline: 'middle' });
    const shown = cut(context, text.replace(DIRECTION_OVERRIDES, ''), align === 'left' ? WIDTH - EDGE - x : room);
    context.fillText(shown, x, y);
    return context.measureText(shown).width;
  };
  const box = (x: number, y: number, width: number, height: number, radius: number, fill: string): void => {
    context.fillStyle = resolved(fill);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  };

  box(0, 0, WIDTH, canvas.height, 0, 'var(--ground)');
  for (const [line, text] of heading.entries()) write(text, EDGE, 110 + line * FOOTNOTE, plain(38), 'var(--quiet)');
  for (const [line, text] of headline.entries()) {
    write(text, EDGE, headlineTop + (line + 0.4) * HEADLINE, display(HEADLINE * 0.9), 'var(--gold-ink)');
  }
  const nameStart = EDGE + (placeRows.some(({ place }) => place !== null) ? 96 : 30);
  for (const [row, { person, place, winner, figure, teammate }] of placeRows.entries()) {
    const middle = topOf(row) + 50;
    if (!teammate) {
      const next = placeRows.findIndex((other, at) => at > row && !other.teammate);
      const height = topOf(next < 0 ? placeRows.length : next) - topOf(row) - 12;
      if (winner) box(EDGE - 4, middle - 54, room + 8, height + 8, 34, 'var(--gold-ink)');
      box(EDGE, middle - 50, room, height, 30, 'var(--panel)');
      if (place !== null) write(ordinal(place), EDGE + 52, middle, display(32), 'var(--quiet)', 'center');
    }
    box(nameStart, middle - 34, 68, 68, person.bot ? 18 : 34, fillOf(person));
    write(person.initials, nameStart + 34, middle + 1, display(32), 'var(--on-fill)', 'center');
    const taken = write(figure, WIDTH - EDGE - 36, middle, display(48), 'var(--ink)', 'right');
    context.font = plain(42, 600);
    write(cut(context, person.name, room - 250 - taken), nameStart + 92, middle, plain(42, 600), 'var(--ink)');
    for (const [line, text] of rowNotes[row]?.entries() ?? [])
      write(text, EDGE + 36, middle + 68 + line * ROW_NOTE, plain(30), 'var(--quiet)');
  }
  for (const [line, text] of footnotes.entries())
    write(text, EDGE, notesTop + line * FOOTNOTE, plain(34), 'var(--quiet)');
  write('Tableside', WIDTH - EDGE, canvas.height - 76, display(40), 'var(--ink)', 'right');
}
