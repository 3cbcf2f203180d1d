// Opening a match loads its game's screens, which look at the page as they load. Import this first.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('history', { state: null });
vi.stubGlobal('navigator', { userAgent: '' });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
