import { t } from '@lingui/core/macro';
import type { ReadonlySignal } from '@preact/signals';
import { BookOpen, ChartLine, Dices, Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { NotFound } from '../ui/NotFound';
import { Notices } from '../ui/Notices';
import { type Services, ServicesContext, StoreContext } from '../ui/services';
import { Crash } from './Crash';
import { Home } from './home/Home';
import type { OpenedStore } from './open-store';
import type { Routes } from './routes';
import './app.css';

interface AppProps {
  readonly services: Services;
  readonly pages: Routes['pages'];
  /** Null until the store has been read. */
  readonly opened: ReadonlySignal<OpenedStore | null>;
}

export function App({ services, pages, opened }: AppProps): JSX.Element {
  const [page = '', ...path] = services.route.value;
  const Page = pages.get(page) ?? NotFound;
  const { store = null, parts = null } = opened.value ?? {};
  return (
    <ServicesContext.Provider value={services}>
      <StoreContext.Provider value={store}>
        <main class="page">
          {parts && <parts.StorageBanner />}
          <Boundary key={page}>{page === '' ? <Home parts={parts} /> : <Page path={path} />}</Boundary>
        </main>
        {path.length === 0 && <Tabs current={page} />}
        <Notices />
      </StoreContext.Provider>
    </ServicesContext.Provider>
  );
}

/** Shown on the first screen of each tab. */
function Tabs({ current }: { readonly current: string }): JSX.Element | null {
  const tabs = [
    { page: '', label: t`Play`, Icon: Dices },
    { page: 'tools', label: t`Tools`, Icon: Timer },
    { page: 'history', label: t`History`, Icon: ChartLine },
    { page: 'rules', label: t`Rules`, Icon: BookOpen },
  ];
  if (!tabs.some(({ page }) => page === current)) return null;
  return (
    <nav class="tabs" aria-label={t({ message: 'Main', context: 'navigation bar' })}>
      {tabs.map(({ page, label, Icon }) => (
        <a key={page} href={`#/${page}`} aria-current={page === current ? 'page' : undefined}>
          <Icon size={22} aria-hidden />
          {label}
        </a>
      ))}
    </nav>
  );
}

/** A crash stays within its page: any other route starts afresh. */
function Boundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error, reset]: [unknown, () => void] = useErrorBoundary();
  if (!error) return children;
  addEventListener('popstate', reset, { once: true });
  return <Crash error={error} />;
}
