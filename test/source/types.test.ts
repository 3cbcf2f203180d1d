// Mistakes that must not compile. Each has a twin that differs only in the mistake, and must compile.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

const GAMES = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const from = (path) => JSON.stringify(join(ROOT, 'src', path));

const PRELUDE = `
  import type { Game } from ${from('engine/game')};
  import { anyReferee, type GameTypes, type Referee } from ${from('engine/referee')};
  import { refuse } from ${from('engine/result')};
  import { anyScreens } from ${from('game-kit/any-screens')};
  import type { GameScreens, MatchScreens } from ${from('game-kit/game-screens')};
  type TypesIn<Module> = { [Name in keyof Module]: Module[Name] extends Game<infer G, infer _D> ? G : never }[keyof Module];
  declare function some<T>(): T;
`;

/** The `GameTypes` of the game that a folder exports. */
const typesOf = (game) => `TypesIn<typeof import(${from(`games/${game}`)})>`;

const sheet = typesOf('sheet');

/** What the mistake is, the code around it, the right text and the wrong one. */
const CASES = [
  [
    'a misspelt refusal code',
    (code) => `const check: Referee<${sheet}>['check'] = () => refuse('${code}');`,
    'no-scores',
    'no-scorse',
  ],
  [
    'a game’s screens with no refusals',
    (key) => `const screens: MatchScreens<${sheet}> = some<Omit<MatchScreens<${sheet}>, '${key}'>>();`,
    'callLabel',
    'refusals',
  ],
  ...GAMES.flatMap((game) => {
    const own = typesOf(game);
    return [
      [
        `${game}: refusal codes widened to any string`,
        (types) => `const isUnion: string extends ${types}['reason'] ? false : true = true;`,
        own,
        'GameTypes',
      ],
      [
        `${game}: a refusal code with no wording`,
        (more) => `
          type Types = Omit<${own}, 'reason'> & { reason: ${own}['reason'] | ${more} };
          const refusals: MatchScreens<Types>['refusals'] = (about) => ({ ...some<MatchScreens<${own}>>().refusals(about) });`,
        'never',
        `'a-new-code'`,
      ],
      [
        `${game}: its referee used for any game, without its schema`,
        (wrap) => `const referee: Referee = ${wrap}(some<Referee<${own}>>());`,
        'anyReferee',
        '',
      ],
      [
        `${game}: its screens used for any game, without its schema`,
        (wrap) => `const screens: GameScreens = ${wrap}some<GameScreens<${own}>>());`,
        `anyScreens(some<Game<${own}>>(), `,
        '(',
      ],
      ...GAMES.filter((other) => other !== game).flatMap((other) => [
        [
          `${game}: its referee handed the options of ${other}`,
          (types) => `some<Referee<${own}>>().start(4, 0, some<${types}['options']>());`,
          own,
          typesOf(other),
        ],
        [
          `${game}: its screens handed the options of ${other}`,
          (types) => `some<MatchScreens<${own}>>().summarise(some<${types}['options']>(), false);`,
          own,
          typesOf(other),
        ],
      ]),
    ];
  }),
].map(([mistake, code, right, wrong], index) => ({ mistake, index, right: code(right), wrong: code(wrong) }));

let errors = [];

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-types-'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const config = { extends: join(ROOT, 'tsconfig.json'), include: ['*.ts', join(ROOT, 'src/**/*.d.ts')] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  for (const { index, right, wrong } of CASES) {
    writeFileSync(join(folder, `right-${index}.ts`), PRELUDE + right);
    writeFileSync(join(folder, `wrong-${index}.ts`), PRELUDE + wrong);
  }
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  errors = stdout.split('\n').filter((line) => line.includes('error TS'));
  return () => rmSync(folder, { recursive: true });
}, 120_000);

const errorsIn = (file) => errors.filter((line) => line.startsWith(`${file}.ts(`));

test.each(CASES.map(({ mistake, index }) => [mistake, index]))('%s does not compile', (_, index) => {
  expect(errorsIn(`right-${index}`)).toEqual([]);
  expect(errorsIn(`wrong-${index}`)).toEqual([expect.stringMatching(/not assignable|missing/)]);
});
