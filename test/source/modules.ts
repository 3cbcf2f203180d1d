import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync, traverse } from '@babel/core';

/** One source file, parsed. `path` is from the project's root. */
export function moduleOf(path, text) {
  const plugins = path.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'];
  const tree = parseSync(text, { filename: path, babelrc: false, configFile: false, parserOpts: { plugins } });
  const imports = [];
  traverse(tree, {
    'ImportDeclaration|ExportNamedDeclaration|ExportAllDeclaration'({ node }) {
      if (node.source) imports.push(node.source.value);
    },
    Import: ({ parent }) => void imports.push(parent.arguments[0].value),
    TSImportType: ({ node }) => void imports.push(node.argument.value),
  });
  return {
    path,
    tree,
    packages: imports.filter((name) => !name.startsWith('.')),
    files: imports.filter((name) => name.startsWith('.')).map((name) => posix.join(posix.dirname(path), name)),
  };
}

export function sourceFiles(pattern) {
  return readdirSync('src', { recursive: true })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path));
}

export function sourceModules() {
  return sourceFiles(/(?<!\.d)\.tsx?$/).map((path) => moduleOf(path, readFileSync(path, 'utf8')));
}

export function at({ path }, node) {
  return `${path}:${node.loc.start.line}`;
}
