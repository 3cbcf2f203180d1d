import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { onFirstUse } from '../../engine/memoize';
import type { Language } from '../remarks';
import { COSTS } from './costs';
import { LOCATIONS } from './locations';
import { REFUSALS } from './refusals';
import { WARNINGS } from './warnings';

const LOCALE = 'en-GB';

/** For the entry points, which give English whatever the app's language, and run without the app's catalogues. */
export const english = onFirstUse((): Language => {
  const messages = [...REFUSALS, ...WARNINGS, ...COSTS, ...LOCATIONS].map(({ id, message }) => [id, message]);
  const i18n = setupI18n({ locale: LOCALE, messages: { [LOCALE]: Object.fromEntries(messages) } });
  i18n.setMessagesCompiler(compileMessage);
  const lists = new Intl.ListFormat(i18n.locale);
  return { translate: (id, values) => i18n._(id, values), listOf: (items) => lists.format(items) };
});
