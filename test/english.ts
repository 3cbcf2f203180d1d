// Outside a production build each message carries its English, so tests begin with no catalogue.
import { i18n } from '@lingui/core';

i18n.loadAndActivate({ locale: 'en-GB', messages: {} });

// There is no server, so a catalogue that the app asks for comes from its source.
const CATALOGUES = import.meta.glob('../src/locales/en-GB/*.po', { import: 'messages' });
const realFetch = globalThis.fetch;
globalThis.fetch = async (url, options) => {
  const [, name] = /^assets\/languages\/.*\/(.+)\.json$/.exec(url) ?? [];
  return name ? Response.json(await CATALOGUES[`../src/locales/en-GB/${name}.po`]()) : realFetch(url, options);
};
