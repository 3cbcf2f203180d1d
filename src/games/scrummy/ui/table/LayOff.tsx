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
import type { LayOffPlay, ScrummyEvent } from '../../rules/events';
import { nextFits } from '../../rules/lay-off';
import type { Scrummy } from '../../rules/referee';
import { announce, cardsLeft, type TableMeld } from '../../rules/state';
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
  const fits = meld.pattern === 'invented' ? [] : nextFits(meld, cardsLeft(match.state));
  const close = (): void => match.setDraft(null);
  const lay = (cards: readonly number[]): void => {
    if (match.tap(playOf(props, cards))) match.setDraft(draft);
  };
  useBack(close);
  return (
    <section class="scrummy-lay-off" aria-label="Lay off">
      <div>
        <h3 class="one-line">
          Lay off on {match.name(owner)}’s {meld.cards.join(' ')}
        </h3>
        <IconButton
          Icon={Pencil}
          label="Correct this meld"
          onClick={() => match.correct((event) => lays(event, laid))}
        />
        <IconButton Icon={X} label="Close" onClick={close} />
      </div>
      {draft.seat === owner ? (
        <Layers {...props} label="Nobody adds to their own melds. Who is laying off?" />
      ) : (
        <div>
          {fits.map((fit) => (
            <button key={`${fit}`} type="button" aria-label={`Lay off ${fit.join(' and ')}`} onClick={() => lay(fit)}>
              {fit.map((card) => (
                <NumberCard key={card} value={card} width={52} />
              ))}
            </button>
          ))}
          {fits.length === 0 && <p class="small quiet">No card that is left fits.</p>}
          <div>
            <ChangeLayer {...props} />
            <Button kind="quiet" onClick={() => match.setDraft({ ...draft, typed: extensionOf(laid.meld.cards) })}>
              Other cards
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
      title="Lay off"
      subtitle={`On ${match.name(laid.owner)}: ${claimName(laid.meld)}`}
      onClose={() => match.setDraft(null)}
      actions={
        <>
          <CardKeys deck={match.state.options.deck} cards={cards} onChange={setCards} />
          <Button kind="primary" disabled={cards.length === 0} onClick={() => match.tap(announce(match.state, play))}>
            {invented ? 'Ask the table' : 'Lay off'}
          </Button>
        </>
      }
    >
      {invented ? (
        <Inserter cards={typed} onChange={setTyped} />
      ) : (
        <>
          <p class="quiet scrummy-centred">On {laid.meld.cards.join(' ')}</p>
          <TypedCards cards={cards} places={1} onChange={setCards} />
        </>
      )}
      <ChangeLayer {...props} />
    </MatchScreen>
  );
}

function Layers({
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

function ChangeLayer(props: LayOffProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setOpen(true)}>
        By {props.match.name(props.draft.seat)}
      </Button>
      {open && (
        <Dialog title="Who is laying off?" onClose={() => setOpen(false)}>
          <Layers {...props} label="Any player can be chosen, to catch up" onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
