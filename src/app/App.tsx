import { BookOpen, ChartLine, Dices, Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { NotFound } from '../ui/NotFound';
import { Notices } from '../ui/Notices';
import { route } from '../ui/navigation';
import { Crash } from './Crash';
import { Home } from './home/Home';
import { PAGES } from './routes';
import { stored } from './stored';
import './app.css';

const TABS = [
  { page: '', label: 'Play', Icon: Dices },
  { page: 'tools', label: 'Tools', Icon: Timer },
  { page: 'history', label: 'History', Icon: ChartLine },
  { page: 'rules', label: 'Rules', Icon: BookOpen },
];

export function App(): JSX.Element {
  const [page = '', ...path] = route.value;
  const Page = page === '' ? Home : (PAGES.get(page) ?? NotFound);
  const parts = stored.value;
  return (
    <>
      <main class="page">
        {parts && <parts.StorageBanner />}
        <Boundary key={page}>
          <Page path={path} />
        </Boundary>
      </main>
      {path.length === 0 && TABS.some((tab) => tab.page === page) && (
        <nav class="tabs" aria-label="Main">
          {TABS.map((tab) => (
            <a key={tab.page} href={`#/${tab.page}`} aria-current={tab.page === page ? 'page' : undefined}>
              <tab.Icon size={22} aria-hidden />
              {tab.label}
            </a>
          ))}
        </nav>
      )}
      <Notices />
    </>
  );
}

/** A crash stays within its page: any other route starts afresh. */
function Boundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error, reset]: [unknown, () => void] = useErrorBoundary();
  if (!error) return children;
  addEventListener('popstate', reset, { once: true });
  return <Crash error={error} />;
}
