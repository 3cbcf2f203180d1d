import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { h, toChildArray } from 'preact';
import { expect, test } from 'vitest';
import { messages as rules } from '../../src/locales/en-GB/learn.po';
import { pseudoMessages } from '../../src/ui/pseudo-language';
import { rich } from '../../src/ui/rich-text';

const html = (node) =>
  toChildArray(node)
    .map((child) => {
      if (typeof child === 'string') return child.replaceAll('<', '&lt;');
      const inside = html(child.props.children);
      return typeof child.type === 'string' ? `<${child.type}>${inside}</${child.type}>` : inside;
    })
    .join('');
const message = (text, values) => ({ id: text, message: text, values });

test('a message’s tags become elements, also one inside another', () => {
  const text = message('<b>{name} <em>must</em></b> roll <die/> now', { name: 'Ada' });
  expect(html(rich(text, { die: () => h('svg', null) }))).toBe('<b>Ada <em>must</em></b> roll <svg></svg> now');
});

test('a name that looks like a tag stays text', () => {
  expect(html(rich(message('<b>{name}</b> asks', { name: '</b><em>x</em>' })))).toBe(
    '<b>&lt;/b>&lt;em>x&lt;/em></b> asks',
  );
});

test('the pseudo-language changes every word, and keeps values, plurals and tags', () => {
  const english = { a: compileMessage('<b>{name}</b> has {cards, plural, one {a card} other {# cards}}') };
  const pseudo = setupI18n({ locale: 'en-XA', messages: { 'en-XA': pseudoMessages(english) } });
  const squeezed = (cards) => pseudo._('a', { name: 'Ada', cards }).replace(/(.)\1+/g, '$1');
  expect([squeezed(1), squeezed(3)]).toEqual(['<b>Ada</b> ĥáš á çáŕð', '<b>Ada</b> ĥáš 3 çáŕðš']);
});

test('the pseudo-language is 40% longer', () => {
  const length = (messages) => Object.values(messages).flat(9).join('').replace(/<.*?>/g, '').length;
  expect(length(pseudoMessages(rules)) / length(rules)).toBeCloseTo(1.4, 1);
});
