import { i18n, type MessageDescriptor } from '@lingui/core';
import type { ComponentChildren } from 'preact';

type Tags = Readonly<Record<string, (children: ComponentChildren) => ComponentChildren>>;

const USUAL_TAGS: Tags = {
  b: (children) => <b>{children}</b>,
  em: (children) => <em>{children}</em>,
  strong: (children) => <strong>{children}</strong>,
};

/** Stands for `<` in a value while tags are read, so that a player called `<b>` stays text. It is no character. */
const ESCAPED = '\uFDD0';

/**
 * A whole message with elements in it: rich(msg`<b>${name}</b> asks`). `b`, `em` and `strong` are known, and `tags`
 * adds others, such as `<link>the rule</link>` or `<die/>`.
 */
export function rich(message: MessageDescriptor, tags: Tags = {}): ComponentChildren {
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('<', ESCAPED) : value,
  ]);
  const escaped = { ...message, values: Object.fromEntries(values) };
  return elementsOf(i18n._(escaped), { ...USUAL_TAGS, ...tags });
}

function elementsOf(text: string, tags: Tags): ComponentChildren {
  const [, before, tag, inside = '', after = ''] = /^(.*?)<(\w+)(?:\/>|>(.*?)<\/\2>)(.*)$/s.exec(text) ?? [];
  if (before === undefined || tag === undefined) return text.replaceAll(ESCAPED, '<');
  const children = elementsOf(inside, tags);
  return (
    <>
      {elementsOf(before, tags)}
      {tags[tag]?.(children) ?? children}
      {elementsOf(after, tags)}
    </>
  );
}
