import { plural, t } from '@lingui/core/macro';
import { BookOpen, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/table';
import type { LoadedGame } from '../../../game-kit/loaded-game';
import { gameName } from '../../../games/screens';
import { useMatches } from '../../../match/context';
import { inheritLineup, LAST_LINEUP, lastChoices, orDefaults } from '../../../match/last-time';
import { fitLineup, hasRoom, playersIn, withSitter, withSittingOut } from '../../../match/lineup';
import { loadGame } from '../../../match/load-game';
import { startMatch } from '../../../match/start-match';
import type { Sitter } from '../../../records/schemas';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Segmented, Switch } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { NotFound } from '../../../ui/NotFound';
import { useNameEntry } from '../../../ui/name-entry';
import { href } from '../../../ui/navigation';
import { Screen } from '../../../ui/Screen';
import { useServices, useStore } from '../../../ui/services';
import { dotted, playerCount } from '../../../ui/words';
import { SeatList } from './SeatList';
import { SittingOut, useSittingOut } from './SittingOut';

/** `#/new/<game>`. Whatever is changed here is remembered at once, so a reload or a look at the rules loses nothing. */
export function SetupPage({ path: [id = ''] }: { readonly path: readonly string[] }): JSX.Element {
  // The key drops all that was loaded or chosen for another game.
  return <SetupLoader key={id} id={id} />;
}

function SetupLoader({ id }: { readonly id: string }): JSX.Element | null {
  const store = useStore();
  const { digital } = store.memos.get(lastChoices(id));
  const loaded = useLoaded(async () => {
    const [game] = await Promise.all([loadGame(id, digital), inheritLineup(store)]);
    return game ?? loadGame(id, false);
  }, digital);
  // The screen stays up while a dealer loads.
  const shown = useRef(loaded);
  if (loaded !== undefined) shown.current = loaded;
  if (shown.current === undefined) return null;
  return shown.current ? <Setup loaded={shown.current} ready={loaded !== undefined} /> : <NotFound />;
}

function Setup({ loaded, ready }: { readonly loaded: LoadedGame; readonly ready: boolean }): JSX.Element {
  const { game, ruleSet, screens, deck } = loaded;
  const store = useStore();
  const { memos, players } = store;
  const { replace } = useServices();
  const matches = useMatches();
  const memo = lastChoices(game.id);
  const choices = memos.get(memo);
  const [options, setOptions] = useState(() => orDefaults(ruleSet.referee.options, choices.options));
  const [starter, setStarter] = useState<Seat | null>(null);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [error, setError] = useState('');

  const bots = deck?.botStyles?.();
  const lastLineup = memos
    .get(LAST_LINEUP)
    .filter(({ player }) => player === null || players.find(player)?.archived === false);
  const named = playersIn(lastLineup);
  const [out, setOut] = useSittingOut(named, game.seats.max, choices.sittingOut);
  const playing = lastLineup.filter(({ player }) => player === null || !out.includes(player));
  const tooMany = playersIn(playing).length - game.seats.max;
  const lineup = fitLineup(playing, { ...game.seats, max: game.seats.max + Math.max(tooMany, 0) }, bots !== undefined);
  const entry = useNameEntry('setup', withSittingOut(lineup, lastLineup, out));
  const lighterWay = !deck && screens.lighterWay?.();
  const optionsProps = {
    options,
    seats: Math.min(lineup.length, game.seats.max),
    lineup,
    digital: deck !== null,
    onChange(changed: unknown): void {
      setOptions(() => changed);
      memos.set(memo, { ...choices, options: changed });
    },
  };

  function chooseCards(digital: boolean): void {
    memos.set(memo, { ...choices, digital });
    // Bots sit only at a digital deck, so the seat numbers change.
    if (lastLineup.some(({ bot }) => bot)) setStarter(null);
  }

  function remember(sitters: readonly Sitter[]): void {
    memos.set(LAST_LINEUP, withSittingOut(sitters, lastLineup, out));
  }

  function sitOut(sittingOut: readonly string[]): void {
    setOut(sittingOut);
    setStarter(null);
    memos.set(memo, { ...choices, sittingOut: [...sittingOut] });
  }

  async function start(): Promise<void> {
    const typed = hasRoom(lineup, game.seats) ? entry.take() : null;
    if (typed === 'refused') return;
    const sitters = typed ? withSitter(lineup, typed, game.seats) : lineup;
    remember(sitters);
    const first = starter !== null && starter < sitters.length ? starter : null;
    const settled = screens.optionsAtStart?.(options, sitters, store) ?? options;
    const plan = { sitters, starter: first, options: settled, lighter: choices.lighter };
    const started = await startMatch(matches, loaded, plan);
    if (!started.ok) return setError(started.message);
    screens.remember?.(settled, sitters, store);
    replace(href('match', started.value));
  }

  return (
    <div class="page" data-accent={loaded.accent}>
      <Screen
        title={gameName(game.id)}
        subtitle={dotted(t`New match`, playerCount(lineup.length))}
        back="#/"
        tools={<IconButton Icon={BookOpen} label={t`How to play`} href={href('rules', game.id)} />}
        actions={
          <>
            {error && (
              <p class="small field-error" role="alert">
                {error}
              </p>
            )}
            <ListRow
              Icon={SlidersHorizontal}
              title={t`House rules`}
              note={dotted(
                deck?.summarise?.(orDefaults(deck.choices, choices.deck), store),
                screens.summarise(options, deck !== null),
              )}
              onClick={() => setRulesOpen(true)}
            />
            <Button kind="primary" disabled={!ready || tooMany > 0} onClick={start}>
              {tooMany > 0
                ? plural({ players: tooMany }, { one: '# more must sit out', other: '# more must sit out' })
                : t`Start`}
            </Button>
          </>
        }
      >
        {game.loadDealer && (
          <Segmented
            label={t`Cards`}
            hideLabel
            choices={[
              { value: false, label: t`Real cards` },
              { value: true, label: t`Digital deck` },
            ]}
            value={choices.digital}
            onChange={chooseCards}
          />
        )}
        {lighterWay && (
          <Switch
            label={lighterWay.name}
            note={lighterWay.note}
            checked={choices.lighter ?? false}
            onChange={(lighter) => memos.set(memo, { ...choices, lighter })}
          />
        )}
        {named.length > game.seats.max && (
          <SittingOut players={named} out={out} most={game.seats.max} onChange={sitOut} />
        )}
        {screens.Setup && <screens.Setup {...optionsProps} />}
        <SeatList
          lineup={lineup}
          starter={starter}
          limits={game.seats}
          bots={bots}
          entry={entry}
          onChange={(changed, first) => {
            remember(changed);
            setStarter(first);
          }}
        />
      </Screen>
      {rulesOpen && (
        <Dialog
          title={t`House rules`}
          onClose={() => setRulesOpen(false)}
          actions={
            <Button kind="primary" onClick={() => setRulesOpen(false)}>
              {t`Done`}
            </Button>
          }
        >
          <screens.HouseRules {...optionsProps} />
          {deck && (
            <deck.DeckRules
              options={orDefaults(deck.choices, choices.deck)}
              seats={lineup.length}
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
