import { parseArgs } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '../engine/dealer';
import { seededRandom } from '../engine/random';
import { simulate } from '../engine/simulation';
import { findGame, GAMES } from '../games';

const USAGE = `Usage: npm run -s simulate -- <game> [--seats expert,casual,casual] [--matches 100] [--seed 1]

Plays matches among bots (${BOT_LEVELS.join(', ')}), rotating the starter, and prints one JSON object.`;

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${least} up, not "${text}".`);
}

function botLevel(name: string): BotLevel {
  const level = BOT_LEVELS.find((known) => known === name.trim());
  if (level) return level;
  throw new Error(`"${name}" is not a bot. Choose from ${BOT_LEVELS.join(', ')}.`);
}

async function gamesWithBots(): Promise<string> {
  const dealers = await Promise.all(GAMES.map((game) => game.loadDealer?.()));
  return GAMES.flatMap(({ id }, index) => (dealers[index]?.bots ? id : [])).join(', ');
}

async function run(): Promise<string> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seats: { type: 'string', default: 'expert,casual,casual,casual' },
      matches: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return USAGE;
  const game = positionals.length === 1 ? findGame(positionals[0] ?? '') : undefined;
  const dealer = await game?.loadDealer?.();
  if (!game || !dealer?.bots) {
    const cause = game ? `${game.name} has no bots.` : `"${positionals.join(' ')}" is not a game.`;
    throw new Error(`${positionals.length > 0 ? cause : 'Name a game.'} Choose from ${await gamesWithBots()}.`);
  }
  const seats = values.seats.split(',').map(botLevel);
  const { min, max } = game.seats;
  if (seats.length < min || seats.length > max)
    throw new Error(`${game.name} needs ${min} to ${max} seats, not ${seats.length}.`);
  const matches = wholeNumber('matches', values.matches, 1);
  const seed = wholeNumber('seed', values.seed, 0);
  const { counts, ...totals } = simulate(
    { referee: await game.loadReferee(), dealer },
    seats,
    matches,
    seededRandom(seed),
  );
  return JSON.stringify({ game: game.id, seats, seed, ...totals, ...counts });
}

try {
  console.log(await run());
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}
