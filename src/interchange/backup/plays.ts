import { historyOf } from '../../records/history';
import { identify } from '../../records/people';
import { PlayerSchema, validRows } from '../../records/schemas';
import { validParts } from '../../records/unchecked';
import type { Plays } from '../play';
import { resultAsPlay } from '../result-play';
import type { Backup } from './format';

/** The finished matches of a backup as History would show them, in their order of play. */
export function playsOfBackup(backup: Backup): Plays {
  const players = validRows(PlayerSchema, backup.players);
  const byId = new Map(players.map((player) => [player.id, player]));
  const matches = backup.matches.map(({ id, result, edits }) => validParts({ id, result, edits }));
  const results = historyOf(matches, identify(players));
  return { plays: results.map((result) => resultAsPlay(result, (id) => byId.get(id))), warnings: [] };
}
