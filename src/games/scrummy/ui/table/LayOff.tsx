import { t } from '@lingui/core/macro';
import { ChevronDown, Pencil, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button, IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { NumberCard } from '../../../../ui/NumberCard';
import { useBack } from '../../../../ui/navigation';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { listOf } from '../../../../ui/words';
import type { LayOffPlay, ScrummyEvent } from '../../rules/events';
import { nextFits } from '../../rules/lay-off';
import type { Scrummy } from '../../rules/referee';
import { cardsNotLaid, eventFor, type TableMeld } from '../../rules/state';
import { Inserter } from '../meld/Arranger';
import { addedIn, type Extension, extensionOf, orderOf, withAdded } from '../meld/extension';
import { CardKeys, TypedCards } from '../meld/keys';
import { claimName } from '../pattern-words';
import type { LayOffDraft } from './draft';

interface LayOffProps {
  readonly match: TableMatch<Scrummy>;
  readonly draft: LayOffDraft;
  readonly laid: TableMeld;
}

function playOf({ draft, laid }: LayOffProps, cards: readonly number[]): LayOffPlay {
  return { type: 'laid-off', seat: draft.seat, to: laid.owner, id: laid.id, cards };
}

/** Whether this event put the meld on the table, or asked to. */
function lays(event: ScrummyEvent, { id }: TableMeld): boolean {
  const play = event.type === 'proposed' ? event.play : event;
  return play.type === 'melded' && play.id === id;
}

/** The cards that fit the chosen meld. Each is laid at a tap, and the turn's buttons stay within reach below. */
export function LayOffPanel(props: LayOffProps): JSX.Element {
  const { match, draft, laid } = props;
  const { meld, owner } = laid;
  const fits = meld.pattern === 'invented' ? [] : nextFits(meld, cardsNotLaid(match.state));
  const close = (): void => match.setDraft(null);
  const lay = (cards: readonly number[]): void => {
    if (match.tap(playOf(props, cards))) match.setDraft(draft);
  };
  useBack(close);
  return (
    <section class="scrummy-lay-off" aria-label={t`Lay off`}>
      <div>
        <h3 class="one-line">{t`Lay off on ${{ owner: match.name(owner) }}’s ${{ cards: meld.cards.join(' ') }}`}</h3>
        <IconButton
          Icon={Pencil}
          label={t`Correct this meld`}
          onClick={() => match.correct((event) => lays(event, laid))}
        />
        <IconButton Icon={X} label={t`Close`} onClick={close} />
      </div>
      {draft.seat === owner ? (
        <LayOffPlayerPicker {...props} label={t`Nobody adds to their own melds. Who is laying off?`} />
      ) : (
        <div>
          {fits.map((fit) => (
            <button
              key={`${fit}`}
              type="button"
              aria-label={t`Lay off ${{ cards: listOf(fit.map(String)) }}`}
              onClick={() => lay(fit)}
            >
              {fit.map((card) => (
                <NumberCard key={card} value={card} width={52} />
              ))}
            </button>
          ))}
          {fits.length === 0 && <p class="small quiet">{t`No remaining card fits.`}</p>}
          <div>
            <ChangeLayOffPlayer {...props} />
            <Button kind="quiet" onClick={() => match.setDraft({ ...draft, typed: extensionOf(laid.meld.cards) })}>
              {t`Other cards`}
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

/** Any cards, typed: for an invented meld, where they can go anywhere, or for a card that the table will allow. */
export function LayOffScreen(props: LayOffProps): JSX.Element {
  const { match, draft, laid } = props;
  const typed = draft.typed ?? [];
  const invented = laid.meld.pattern === 'invented';
  const cards = addedIn(typed);
  const setTyped = (changed: Extension): void => match.setDraft({ ...draft, typed: changed });
  const setCards = (changed: readonly number[]): void => setTyped(withAdded(typed, changed));
  const play = { ...playOf(props, cards), ...(invented && { order: orderOf(typed) }) };
  return (
    <MatchScreen
      title={t`Lay off`}
      subtitle={t`On ${{ owner: match.name(laid.owner) }}: ${{ pattern: claimName(laid.meld) }}`}
      onClose={() => match.setDraft(null)}
      actions={
        <>
          <CardKeys deck={match.state.options.deck} cards={cards} onChange={setCards} />
          <Button kind="primary" disabled={cards.length === 0} onClick={() => match.tap(eventFor(match.state, play))}>
            {invented ? t`Ask the table` : t`Lay off`}
          </Button>
        </>
      }
    >
      {invented ? (
        <Inserter cards={typed} onChange={setTyped} />
      ) : (
        <>
          <p class="quiet scrummy-centred">{t`Adding to ${{ cards: laid.meld.cards.join(' ') }}`}</p>
          <TypedCards cards={cards} places={1} onChange={setCards} />
        </>
      )}
      <ChangeLayOffPlayer {...props} />
    </MatchScreen>
  );
}

function LayOffPlayerPicker({
  match,
  draft,
  laid,
  label,
  onDone,
}: LayOffProps & { readonly label: string; onDone?(): void }): JSX.Element {
  const typed = draft.typed ?? (laid.meld.pattern === 'invented' ? extensionOf(laid.meld.cards) : null);
  return (
    <PersonPicker
      label={label}
      seating={match}
      seats={othersFrom(match.state.table, laid.owner)}
      onPick={(seat) => {
        match.setDraft({ ...draft, seat, typed });
        onDone?.();
      }}
    />
  );
}

function ChangeLayOffPlayer(props: LayOffProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setOpen(true)}>
        {t`By ${{ player: props.match.name(props.draft.seat) }}`}
      </Button>
      {open && (
        <Dialog title={t`Who is laying off?`} onClose={() => setOpen(false)}>
          <LayOffPlayerPicker
            {...props}
            label={t`Choose another player to enter a lay-off that was missed`}
            onDone={() => setOpen(false)}
          />
        </Dialog>
      )}
    </>
  );
}
