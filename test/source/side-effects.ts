import { traverse } from '@babel/core';
import { at } from './modules';

/** Programs, which nothing imports. */
export const ENTRIES = /^src\/(app\/(main\.tsx|sw\.ts)|commands\/|.*\.worker\.ts)/;

const MAKES_STATE = /^(signal|computed|effect|create(?!Context$)[A-Z]\w*|open[A-Z]\w*)$/;
const NEEDS_LANGUAGE = /^(t|plural|select|selectOrdinal|rich)$/;
const CONSTANT_CLASSES = ['Map', 'Set', 'RegExp'];
const CONSTANT_GLOBALS =
  /^(Array|Map|Set|RegExp|Math|Number|Object|String|Symbol|JSON|Boolean|Error|RangeError|undefined|Infinity)$/;

/** What a module does or keeps merely by being imported. Constants and pure functions' caches are fine. */
export function sideEffects(module) {
  if (ENTRIES.test(module.path)) return [];
  const faults = [];
  const fault = (node, what) => void faults.push(`${at(module, node)}: ${what} on import`);
  traverse(module.tree, {
    'Function|ClassBody|TSType|TSInterfaceDeclaration|TSTypeAliasDeclaration': (path) => path.skip(),
    ExpressionStatement: ({ node }) => fault(node, 'runs a statement'),
    AwaitExpression: ({ node }) => fault(node, 'waits'),
    VariableDeclaration: ({ node }) => (node.kind === 'const' ? undefined : fault(node, 'makes a variable')),
    NewExpression({ node }) {
      if (!CONSTANT_CLASSES.includes(node.callee.name) || node.arguments.length === 0) fault(node, 'makes an object');
    },
    'CallExpression|TaggedTemplateExpression'({ node }) {
      const { name = '' } = node.callee ?? node.tag;
      if (MAKES_STATE.test(name)) fault(node, `makes state with ${name}`);
      if (NEEDS_LANGUAGE.test(name)) fault(node, 'translates');
    },
    ReferencedIdentifier(path) {
      const { name, type } = path.node;
      if (
        type === 'Identifier' &&
        !path.scope.hasBinding(name, true) &&
        !CONSTANT_GLOBALS.test(name) &&
        !path.parentPath.isExportSpecifier()
      )
        fault(path.node, `reads ${name}`);
    },
  });
  return faults;
}
