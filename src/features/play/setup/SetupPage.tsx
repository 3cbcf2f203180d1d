import { BookOpen, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/table';
import type { LoadedGame } from '../../../game-kit/loaded-game';
import { gameName } from '../../../games/screens';
import { useMatches } from '../../../match/context';
import { LAST_LINEUP, lastChoices, orDefaults } from '../../../match/last-time';
import { fitGroup } from '../../../match/lineup';
import { loadGame } from '../../../match/load-game';
import { startMatch } from '../../../match/start-match';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Segmented } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { NotFound } from '../../../ui/NotFound';
import { href } from '../../../ui/navigation';
import { Screen } from '../../../ui/Screen';
import { useServices, useStore } from '../../../ui/services';
import { playerCount } from '../../../ui/words';
import { SeatList } from './SeatList';

const CARDS = [
  { value: false, label: 'Real cards' },
  { value: true, label: 'Digital deck' },
];

/** `#/new/<game>`. Whatever is changed here is remembered at once, so a reload or a look at the rules loses nothing. */
export function SetupPage({ path: [id = ''] }: { readonly path: readonly string[] }): JSX.Element | null {
  const { digital } = useStore().memos.get(lastChoices(id));
  const loaded = useLoaded(async () => (await loadGame(id, digital)) ?? loadGame(id, false), `${id}/${digital}`);
  // The screen stays up while a dealer loads.
  const shown = useRef(loaded);
  if (loaded !== undefined) shown.current = loaded;
  if (shown.current === undefined) return null;
  return shown.current ? <Setup key={id} loaded={shown.current} ready={loaded !== undefined} /> : <NotFound />;
}

function Setup({ loaded, ready }: { readonly loaded: LoadedGame; readonly ready: boolean }): JSX.Element {
  const { game, ruleSet, screens, deck } = loaded;
  const { memos, players } = useStore();
  const { replace } = useServices();
  const matches = useMatches();
  const memo = lastChoices(game.id);
  const choices = memos.get(memo);
  const [options, setOptions] = useState(() => orDefaults(ruleSet.referee.options, choices.options));
  const [starter, setStarter] = useState<Seat | null>(null);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [error, setError] = useState('');

  const bots = ruleSet.dealer?.bots !== undefined;
  const stillHere = memos
    .get(LAST_LINEUP)
    .filter(({ player }) => player === null || players.find(player)?.archived === false);
  const group = fitGroup(stillHere, game.seats, bots);
  const optionsProps = {
    options,
    seats: group.length,
    digital: deck !== null,
    onChange(changed: unknown): void {
      setOptions(() => changed);
      memos.set(memo, { ...choices, options: changed });
    },
  };

  function chooseCards(digital: boolean): void {
    memos.set(memo, { ...choices, digital });
    // Bots sit only at a digital deck, so the seats are numbered anew.
    if (stillHere.some(({ bot }) => bot)) setStarter(null);
  }

  async function start(): Promise<void> {
    const first = starter !== null && starter < group.length ? starter : null;
    const started = await startMatch(matches, loaded, { sitters: group, starter: first, options });
    if (!started.ok) return setError(started.message);
    memos.set(LAST_LINEUP, group);
    replace(href('match', started.value));
  }

  return (
    <div class="page" data-accent={loaded.accent}>
      <Screen
        title={gameName(game.id)}
        subtitle={`New match · ${playerCount(group.length)}`}
        back="#/"
        tools={<IconButton Icon={BookOpen} label="How to play" href={href('rules', game.id)} />}
        actions={
          <>
            {error && (
              <p class="small field-error" role="alert">
                {error}
              </p>
            )}
            <ListRow
              Icon={SlidersHorizontal}
              title="House rules"
              note={screens.summarise(options, deck !== null)}
              onClick={() => setRulesOpen(true)}
            />
            <Button kind="primary" disabled={!ready} onClick={start}>
              Start
            </Button>
          </>
        }
      >
        {game.loadDealer && (
          <Segmented label="Cards" hideLabel choices={CARDS} value={choices.digital} onChange={chooseCards} />
        )}
        {screens.Setup && <screens.Setup {...optionsProps} />}
        <SeatList
          group={group}
          starter={starter}
          limits={game.seats}
          bots={bots}
          onChange={(changed, first) => {
            memos.set(LAST_LINEUP, [...changed]);
            setStarter(first);
          }}
        />
      </Screen>
      {rulesOpen && (
        <Dialog
          title="House rules"
          onClose={() => setRulesOpen(false)}
          actions={
            <Button kind="primary" onClick={() => setRulesOpen(false)}>
              Done
            </Button>
          }
        >
          <screens.HouseRules {...optionsProps} />
          {deck && (
            <deck.DeckRules
              options={orDefaults(deck.choices, choices.deck)}
              seats={group.length}
              onChange={(changed) => {
                memos.set(memo, { ...choices, deck: changed });
                setError('');
              }}
            />
          )}
        </Dialog>
      )}
    </div>
  );
}
