// Outside a production build each message carries its English, so tests need no catalogue.
import { i18n } from '@lingui/core';

i18n.loadAndActivate({ locale: 'en-GB', messages: {} });
