import { readdirSync, readFileSync } from 'node:fs';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';

const LOCALES = new URL('../../src/locales/', import.meta.url);

export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

function entriesOf(language) {
  const folder = new URL(`${language}/`, LOCALES);
  return readdirSync(folder).flatMap((file) =>
    Object.entries(formatter().parse(readFileSync(new URL(file, folder), 'utf8'))),
  );
}

/** Gives a function from a message's English, or a dilemma's id, and its values to what the language shows. */
export function translator(language) {
  // Of several with the same English, the one with no context counts.
  const entries = entriesOf(language).sort(([, one], [, other]) => !one.context - !other.context);
  const messages = Object.fromEntries(entries.map(([id, { message, translation }]) => [message ?? id, translation]));
  const i18n = setupI18n({ locale: language, messages: { [language]: messages } }).setMessagesCompiler(compileMessage);
  return (english, values) => {
    if (!(english in messages)) throw new Error(`No such message: ${english}`);
    return i18n._(english, values);
  };
}
