/** A folder imports only from those before it. Each game and each feature is a folder of its own. */
const ORDER = [
  'engine',
  'records',
  'interchange',
  'platform',
  'storage',
  'locales',
  'ui',
  'game-kit',
  'games/*',
  'games',
  'match',
  'net',
  'features/*',
  'app',
  'server',
  'commands',
];

const PURE = /^src\/(engine|records|interchange|games\/index\b|games\/[^/]+\/(?!ui\b))/;
const PURE_PACKAGES = [
  'valibot',
  'papaparse',
  'd3',
  'openskill',
  '@lingui/core',
  '@lingui/message-utils',
  '@exodus/bytes',
  '@noble/hashes',
  '@scure/base',
  '@sindresorhus/fnv1a',
  'isutf8',
  'read-excel-file',
  'saxen',
  'fflate',
  'magic-bytes.js',
];
const SCREENLESS = /^src\/(platform|storage|match|net|server|commands)\//;

function folderOf(path) {
  const [, top, inner = '', rest] = path.split('/');
  const isOwnFolder = ['games', 'features'].includes(top) && (rest || !/^(|index|screens)(\.|$)/.test(inner));
  return isOwnFolder
    ? { name: `${top}/${inner}`, rank: ORDER.indexOf(`${top}/*`) }
    : { name: top, rank: ORDER.indexOf(top) };
}

function importFault(path, file) {
  const [from, to] = [folderOf(path), folderOf(file)];
  if (PURE.test(path) && !PURE.test(`${file}/`.replace(/^src\/games\/$/, 'src/games/index')))
    return 'pure code imports only pure code';
  if (from.name === to.name) return null;
  if (to.rank >= from.rank) return `${from.name} may not import ${to.name}`;
  return to.name.startsWith('games/') && from.name !== 'games' ? 'reach a game through its registry' : null;
}

function packageFault(path, name) {
  if (name === 'dexie' && !path.startsWith('src/storage/')) return 'only storage knows Dexie';
  if (name === '@lingui/core/macro' && (PURE.test(path) || SCREENLESS.test(path))) return 'only a screen knows words';
  const pure = PURE_PACKAGES.some((each) => name === each || name.startsWith(`${each}/`));
  return PURE.test(path) && !pure ? 'not a package for pure code' : null;
}

export function folderOrderFaults({ path, files, packages }) {
  if (folderOf(path).rank < 0) return [`${path}: its folder has no place in the order`];
  return [
    ...files.filter((file) => file.startsWith('src/')).map((file) => [file, importFault(path, file)]),
    ...packages.map((name) => [name, packageFault(path, name)]),
  ].flatMap(([what, fault]) => (fault ? [`${path} imports ${what}: ${fault}`] : []));
}
