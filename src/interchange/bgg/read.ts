import { sum } from '../../engine/lists';
import { ok } from '../../engine/result';
import { cleanName } from '../../records/names';
import type { Answers, ReadingContext } from '../answers';
import { addUp } from '../bgstats/sum';
import { checkedPlays } from '../checked-plays';
import { withDates } from '../file-dates';
import type { NumberedPlay, Play, PlayPlayer, Plays } from '../play';
import { type FileResult, refuseFile } from '../remarks';
import { Warnings } from '../warnings';
import { type Attributes, parsePages, type XmlPlay } from './xml';

const ANONYMOUS = /^anonymous( player)?$/i;

const isSet = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** Reads one or more pages of BoardGameGeek's plays. */
export function readBgg(xml: string, answers: Answers, context: ReadingContext): FileResult<Plays> {
  const file = parsePages(xml);
  if (!file.ok) return file;
  if (file.value.plays.length === 0) return refuseFile('no-matches/xml');
  const warnings = new Warnings('plays');
  const ids = new Set<string>();
  let count = 0;
  const undated = file.value.plays.flatMap((written, index) => {
    const number = index + 1;
    const { id, date = '' } = written.attributes;
    if (id && ids.has(id)) {
      warnings.add(number, 'repeated-play');
      return [];
    }
    ids.add(id ?? '');
    count++;
    const play = playFrom(written, number, warnings);
    if (!play.game) warnings.addFault(number, 'cost/play', 'missing-game');
    return play.game ? [{ number, text: date, play }] : [];
  });
  const dated = withDates(undated, answers, 'cost/play', warnings);
  if (!dated.ok) return dated;
  const numbered = dated.value.map(({ item: { number, play }, when }) => ({ number, play: { ...play, ...when } }));
  const plays = checkedPlays(withKinds(numbered, warnings), answers, context, warnings);
  const total = totalOf(file.value.pages);
  if (!plays.ok || total <= count) return plays;
  return ok({ ...plays.value, warnings: [{ code: 'more-pages', values: { total, count } }, ...plays.value.warnings] });
}

/** Each page says how many plays its user has in all. */
function totalOf(pages: readonly Attributes[]): number {
  return sum([...new Map(pages.map(({ userid, total }) => [userid, Number.parseInt(total ?? '', 10) || 0])).values()]);
}

function playFrom(
  { attributes, item, comments, players }: XmlPlay,
  number: number,
  warnings: Warnings,
): Omit<Play, 'date'> {
  const { id, quantity, length, incomplete, nowinstats } = attributes;
  const [minutes, location] = [Number.parseInt(length ?? '', 10), cleanName(attributes.location ?? '')];
  // A sign and not a word, as what is stored has no language of ours.
  const note = [Number(quantity) > 1 && `×${Number(quantity)}`, comments.trim()].filter(Boolean).join('\n');
  return {
    game: cleanName(item?.name ?? ''),
    players: players.map((player) => playerFrom(player, number, warnings)),
    decided: true,
    ...(id && { id: `bgg-${id}` }),
    ...((isSet(incomplete) || isSet(nowinstats)) && { ignored: true }),
    ...(minutes > 0 && Number.isSafeInteger(minutes) && { minutes }),
    ...(location && { location }),
    ...(note && { note }),
  };
}

function playerFrom({ score: text = '', win, ...who }: Attributes, number: number, warnings: Warnings): PlayPlayer {
  const name = cleanName(who.name ?? '') || cleanName(who.username ?? '');
  const score = addUp(text);
  if (score === null && text.trim() !== '') warnings.add(number, 'score-dropped', { text });
  if (!name) warnings.add(number, 'nameless-player');
  return { name, score, winner: isSet(win), ...((!name || ANONYMOUS.test(name)) && { guest: true }) };
}

/**
 * The file has only each player's `win`, which is also 0 where nobody noted the result. So a play that nobody won is a
 * lost one only if its game has been won: alone, or always by everyone together.
 */
function withKinds(plays: readonly NumberedPlay[], warnings: Warnings): NumberedPlay[] {
  const won = plays.map(({ play }) => play).filter(({ players }) => players.some(({ winner }) => winner));
  const gamesOf = (test: (players: Play['players']) => boolean): Set<string> =>
    new Set(won.filter(({ players }) => test(players)).map(({ game }) => game));
  const contested = gamesOf((players) => players.some(({ winner }) => !winner));
  const wonTogether = gamesOf(({ length }) => length > 1);
  const everWon = gamesOf(() => true);

  function kindOf({ number, play: { game, players } }: NumberedPlay): Play['kind'] {
    if (players.length === 1 && everWon.has(game)) return 'solo';
    if (players.length > 1 && wonTogether.has(game) && !contested.has(game)) {
      warnings.add(number, 'taken-as-cooperative');
      return 'cooperative';
    }
    if (players.some(({ winner }) => winner)) return 'individual';
    if (players.some(({ score }) => score)) warnings.add(number, 'scores-without-winner');
    return 'none';
  }
  return plays.map((each) => ({ ...each, play: { ...each.play, kind: kindOf(each) } }));
}
