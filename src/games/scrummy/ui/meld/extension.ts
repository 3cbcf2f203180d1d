import { without } from '../../rules/cards';

/** A meld as it would be after a lay-off, with the new cards marked. */
export type Extension = readonly { readonly card: number; readonly added: boolean }[];

/** Marks whatever `order` holds beyond the `old` cards. */
export function extensionOf(old: readonly number[], order = old): Extension {
  let kept = 0;
  return order.map((card) => {
    const added = card !== old[kept];
    if (!added) kept += 1;
    return { card, added };
  });
}

export function orderOf(extension: Extension): number[] {
  return extension.map(({ card }) => card);
}

export function addedIn(extension: Extension): number[] {
  return orderOf(extension.filter(({ added }) => added));
}

/** Makes these the new cards. Those that stay keep their places, and the rest go at the end. */
export function withAdded(extension: Extension, cards: readonly number[]): Extension {
  const before = addedIn(extension);
  const staying = without(before, cards).reduce(
    (rest, gone) =>
      rest.toSpliced(
        rest.findLastIndex(({ card, added }) => added && card === gone),
        1,
      ),
    extension,
  );
  return [...staying, ...without(cards, before).map((card) => ({ card, added: true }))];
}

/** The same new cards on a meld that may have changed since they were typed. If it has, they go at its end. */
export function onMeld(extension: Extension, meld: readonly number[]): Extension {
  const old = orderOf(extension.filter(({ added }) => !added));
  return `${old}` === `${meld}` ? extension : withAdded(extensionOf(meld), addedIn(extension));
}
