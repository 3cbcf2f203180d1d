import * as v from 'valibot';
import type { Answers, ReadingContext } from '../answers';
import { checkedPlays } from '../checked-plays';
import { withDates } from '../file-dates';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import type { Play, Plays } from '../play';
import { atPlay, type FileResult, refuseFile } from '../remarks';
import { Warnings } from '../warnings';
import { lookupsOf, playFrom } from './play';
import { ExportSchema, PlaySchema } from './schemas';

function faultIn([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]) {
  const values = { field: v.getDotPath(issue) ?? 'plays', value: issue.received };
  return { fault: issue.input === undefined ? 'missing' : 'wrong-value', values } as const;
}

export function readBgStats(json: unknown, answers: Answers, context: ReadingContext): FileResult<Plays> {
  if (!v.is(v.object({ plays: v.array(v.unknown()) }), json)) return refuseFile('wrong-kind/json');
  if (json.plays.length > MAX_MATCHES) return tooManyMatches();
  if (json.plays.length === 0) return refuseFile('no-matches/plays');
  const file = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!file.success) {
    const { fault, values } = faultIn(file.issues);
    return refuseFile(`bad-field/${fault}`, values);
  }

  const warnings = new Warnings('plays');
  const lookups = lookupsOf(file.output);
  const undated: { number: number; text: string; play: Omit<Play, 'date'> }[] = [];
  const ids = new Set<string>();
  for (const [index, raw] of file.output.plays.entries()) {
    const number = index + 1;
    const parsed = v.safeParse(PlaySchema, raw, { abortEarly: true });
    if (!parsed.success) {
      const { fault, values } = faultIn(parsed.issues);
      warnings.addFault(number, 'cost/play', `bad-field/${fault}-in-play`, values);
      continue;
    }
    if (parsed.output.playerScores.length > MAX_PLAYERS) return tooManyPlayers(atPlay(number));
    const play = playFrom(parsed.output, lookups, number, warnings);
    if (play?.id && ids.has(play.id)) warnings.add(number, 'repeated-play');
    else if (play) undated.push({ number, text: parsed.output.playDate, play });
    ids.add(play?.id ?? '');
  }

  const dated = withDates(undated, answers, 'cost/play', warnings);
  if (!dated.ok) return dated;
  const plays = dated.value.map(({ item: { number, play }, when }) => ({ number, play: { ...play, ...when } }));
  return checkedPlays(plays, answers, context, warnings);
}
