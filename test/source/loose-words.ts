import { traverse } from '@babel/core';
import { at } from './modules';

/**
 * Where English is not a screen's message: the terminal, what format 1 stored, the bots' names, and the stable entry
 * points that give English to other programs or hold the dilemmas.
 */
const NOT_ON_SCREEN =
  /^src\/(server|commands|interchange|records\/(own-games|upgrade)|games\/[^/]+\/dilemmas|engine\/(simulation|characters))/;

const MACROS = /^(t|msg|plural|select|selectOrdinal)$/;
const SPOKEN_ATTRIBUTES =
  /^(aria-(label|valuetext|description)|label|title|subtitle|placeholder|alt|note|confirm|cancel)$/;
const CODE_PROPERTIES = /^(class|className|style|d|transform|translate|font|rel|points|key|id|href|accept|data-.*)$/;
const NAMES =
  /^(Tableside|Arrow\w+|Enter|Escape|Backspace|Delete|Tab|Page(Up|Down)|\w+Error|[A-Z][a-z]+[A-Z]\w*|Segmenter)$/;
const LOCALE = /^[a-z]{2}(-[A-Z]{2})?$/;

const calleeOf = ({ node }) => (node.callee ?? node.tag)?.name ?? '';

/** A capitalised word, or a word with a space beside it. */
function readsAsWords(text) {
  return (
    !NAMES.test(text) && /^[A-Z][a-z]|(^| )[a-z]+[,.:]? [a-z]+([ ,.:?!]|$)|(^|\0) [a-z]+( |$)|^[a-z]+ \0|’s/.test(text)
  );
}

function isCode(path) {
  return path.findParent(
    (parent) =>
      parent.isTSType() ||
      parent.isImportDeclaration() ||
      /Error$/.test(calleeOf(parent)) ||
      /^(querySelector(All)?|closest|matches|animate|stores)$/.test(parent.node.callee?.property?.name ?? '') ||
      CODE_PROPERTIES.test(
        parent.isJSXAttribute()
          ? parent.node.name.name
          : (parent.node.key?.name ?? parent.node.left?.property?.name ?? ''),
      ),
  );
}

/** Whether the nearest thing round the text is a message, and not one of that message's values. */
function isMessage(path) {
  const round = path.findParent(
    (parent) =>
      MACROS.test(calleeOf(parent)) ||
      (parent.listKey === 'expressions' && parent.isObjectExpression()) ||
      parent.isConditionalExpression(),
  );
  return round !== null && MACROS.test(calleeOf(round));
}

/** Text for people that is in no catalogue, and locales written into code. */
export function looseWords(module) {
  const faults = [];
  const fault = (node, text) => void faults.push(`${at(module, node)}: ${text.replaceAll('\0', '…').trim()}`);

  function check(path, text) {
    const attribute = path.parentPath.isJSXExpressionContainer() ? path.parentPath.parent : path.parent;
    const spoken = attribute.type === 'JSXAttribute' && SPOKEN_ATTRIBUTES.test(attribute.name.name);
    const words = spoken ? /[a-z]{2}/i.test(text) && !NAMES.test(text) : readsAsWords(text);
    if (words && !isMessage(path) && !isCode(path)) fault(path.node, text);
  }

  if (NOT_ON_SCREEN.test(module.path)) return faults;
  traverse(module.tree, {
    JSXText: ({ node }) => (/\p{L}/u.test(node.value) ? fault(node, node.value) : undefined),
    StringLiteral: (path) => check(path, path.node.value),
    TemplateLiteral: (path) => check(path, path.node.quasis.map(({ value }) => value.cooked).join('\0')),
    'NewExpression|CallExpression'({ node }) {
      const { object, property } = node.callee;
      const byLocale = object?.name === 'Intl' && property.name !== 'Segmenter';
      const [locale] = node.arguments;
      if (byLocale && (!locale || LOCALE.test(locale.value ?? '')))
        fault(node, 'a format that is not in the reader’s language');
      if (/^(localeCompare|toLocale(Date|Time)?String)$/.test(property?.name ?? ''))
        fault(node, `${property.name}, in the browser’s language`);
    },
  });
  return faults;
}
