import { t } from '@lingui/core/macro';
import { ChevronDown, Pencil, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom, type Seat } from '../../../../engine/table';
import { Facing } from '../../../../game-kit/flat/context';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button, IconButton } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Digits } from '../../../../ui/flat/Digits';
import { useBack } from '../../../../ui/navigation';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { listOf } from '../../../../ui/words';
import type { LayOffPlay, ScrummyEvent } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { eventFor, findTableMeld, type State, type TableMeld } from '../../rules/state';
import { Inserter } from '../meld/Arranger';
import { addedIn, type Extension, extensionOf, onMeld, orderOf, withAdded } from '../meld/extension';
import { CardKeys, TypedCards } from '../meld/keys';
import { meldName } from '../pattern-words';
import type { LayOffOffer } from '../players/actions';
import { fitsOf } from '../players/MeldCards';
import type { LayOffDraft } from './draft';
import './lay-off.css';

export interface LayOffProps {
  readonly match: TableMatch<Scrummy>;
  readonly draft: LayOffDraft;
  readonly laid: TableMeld;
}

function playOf(seat: Seat, laid: TableMeld, cards: readonly number[]): LayOffPlay {
  return { type: 'laid-off', seat, to: laid.owner, id: laid.id, cards };
}

/** The cards that this seat could lay off on the meld at a tap. The draft is set to `draftAfter` once one is laid. */
export function offersFor(
  match: TableMatch<Scrummy>,
  seat: Seat,
  laid: TableMeld,
  draftAfter: LayOffDraft | null,
): LayOffOffer[] {
  return (seat === laid.owner ? [] : fitsOf(match.state, laid)).map((cards) => ({
    cards,
    run: () => match.tap(playOf(seat, laid, cards)) && match.setDraft(draftAfter),
  }));
}

/** Melds are only ever added, so the step that laid one is the last to try while there were as many as come before it. */
function CorrectMeldButton({ match, laid }: LayOffProps): JSX.Element {
  const laidIt = (event: ScrummyEvent, before: State): boolean => {
    const play = event.type === 'proposed' ? event.play : event;
    const addsMeld = play.type === 'melded' || (play.type === 'laid-off' && !findTableMeld(before, play.id));
    return addsMeld && before.melds.length === match.state.melds.indexOf(laid);
  };
  return <IconButton Icon={Pencil} label={t`Correct this meld`} onClick={() => match.correct(laidIt)} />;
}

/** The cards that fit the chosen meld. Each is laid at a tap, and the turn's buttons stay within reach below. */
export function LayOffPanel(props: LayOffProps): JSX.Element {
  const { match, draft, laid } = props;
  const { meld, owner } = laid;
  const offers = offersFor(match, draft.seat, laid, draft);
  const close = (): void => match.setDraft(null);
  useBack(close);
  return (
    <section class="scrummy-lay-off" aria-label={t`Lay off`}>
      <div>
        <h3 class="one-line">{t`Lay off on ${{ owner: match.name(owner) }}’s ${{ cards: meld.cards.join(' ') }}`}</h3>
        {match.atTable && <CorrectMeldButton {...props} />}
        <IconButton Icon={X} label={t`Close`} onClick={close} />
      </div>
      <div>
        {offers.map(({ cards, run }, at) => (
          <button
            key={at}
            type="button"
            class="scrummy-fit"
            aria-label={t`Lay off ${{ cards: listOf(cards.map(String)) }}`}
            onClick={run}
          >
            {cards.map((card, place) => (
              <Digits key={place} value={card} />
            ))}
          </button>
        ))}
        <p class="quiet">
          {offers.length === 0 &&
            (draft.seat === owner ? t`Nobody adds to their own melds.` : t`No remaining card fits.`)}
        </p>
        {match.atTable && <ChangeLayOffPlayer {...props} />}
        {draft.seat !== owner && (
          <Button kind="quiet" onClick={() => match.setDraft({ ...draft, typed: extensionOf(meld.cards) })}>
            {t`Other cards`}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Any cards, typed: for an invented meld, where they can go anywhere, or for a card that the table will allow. */
export function LayOffScreen(props: LayOffProps): JSX.Element {
  const { match, draft, laid } = props;
  const typed = onMeld(draft.typed ?? [], laid.meld.cards);
  const invented = laid.meld.pattern === 'invented';
  const cards = addedIn(typed);
  const setTyped = (changed: Extension): void => match.setDraft({ ...draft, typed: changed });
  const setCards = (changed: readonly number[]): void => setTyped(withAdded(typed, changed));
  const play = { ...playOf(draft.seat, laid, cards), ...(invented && { order: orderOf(typed) }) };
  return (
    <Facing seat={draft.seat}>
      <MatchScreen
        title={t`Lay off`}
        subtitle={t`On ${{ owner: match.name(laid.owner) }}: ${{ pattern: meldName(laid) }}`}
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
        {match.atTable && (
          <div class="scrummy-lay-off-tools">
            <ChangeLayOffPlayer {...props} />
            <CorrectMeldButton {...props} />
          </div>
        )}
      </MatchScreen>
    </Facing>
  );
}

function ChangeLayOffPlayer({ match, draft, laid }: LayOffProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const typed = draft.typed ?? (laid.meld.pattern === 'invented' ? extensionOf(laid.meld.cards) : null);
  const pick = (seat: Seat): void => {
    match.setDraft({ ...draft, seat, typed });
    setOpen(false);
  };
  return (
    <>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setOpen(true)}>
        {draft.seat === laid.owner ? t`Who is laying off?` : t`By ${{ player: match.name(draft.seat) }}`}
      </Button>
      {open && (
        <Dialog title={t`Who is laying off?`} onClose={() => setOpen(false)}>
          <PersonPicker
            label={t`Choose another player to enter a lay-off that was missed`}
            seating={match}
            seats={othersFrom(match.state.table, laid.owner)}
            onPick={pick}
          />
        </Dialog>
      )}
    </>
  );
}
