import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { leftOf, type Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { draftOf, type TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';
import { highestCard } from '../../rules/cards';
import type { ScrummyEvent } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { findTableMeld, type TableMeld, targetReached } from '../../rules/state';
import { playFlights } from '../flights';
import { useInventedNames } from '../invented-names';
import { Judges } from '../Judges';
import { extensionOf } from '../meld/extension';
import { Players } from '../Players';
import { Turn } from '../Turn';
import { matchSubtitle } from '../wording';
import { RollDialog, SeatDialog, StockDialog } from './dialogs';
import { DraftSchema, newMeld } from './draft';
import { LayOffPanel, LayOffScreen } from './LayOff';
import { MeldScreen } from './MeldScreen';

interface TableProps {
  readonly match: TableMatch<Scrummy>;
}

export function Table({ match }: TableProps): JSX.Element {
  const { state } = match;
  const { table, options, proposal, melds } = state;
  const [dialog, setDialog] = useState<'roll' | 'stock' | Seat | null>(null);
  useInventedNames(match);
  useFlights(match.lastStep?.id, () => playFlights(match, (seat) => `seat-${seat}`));

  const draft = draftOf(match, DraftSchema);
  const chosen = draft?.kind === 'lay-off' ? findTableMeld(state, draft.id) : undefined;
  const layOff = draft?.kind === 'lay-off' && chosen ? { match, draft, laid: chosen } : null;
  if (proposal) return <Judges match={match} proposal={proposal} />;
  if (draft?.kind === 'meld') return <MeldScreen match={match} draft={draft} />;
  if (layOff?.draft.typed) return <LayOffScreen {...layOff} />;

  const choose = (laid: TableMeld): void => {
    const typed = laid.meld.pattern === 'invented' && laid.owner !== table.turn ? extensionOf(laid.meld.cards) : null;
    match.setDraft(laid === chosen ? null : { kind: 'lay-off', seat: table.turn, id: laid.id, typed });
  };
  const dialogProps = { match, onClose: () => setDialog(null) };
  return (
    <MatchScreen
      subtitle={matchSubtitle(options)}
      actions={
        <>
          {layOff && <LayOffPanel {...layOff} />}
          <div class="row scrummy-turn-buttons">
            <Button onClick={() => match.setDraft(newMeld(table.turn, state.roll))}>
              {t({ message: 'Meld', context: 'lay a meld' })}
            </Button>
            <NextTurnButton match={match} />
          </div>
        </>
      }
    >
      <Turn match={match} onDie={() => setDialog('roll')} />
      <Players
        match={match}
        seatAction={(seat) => ({ run: () => setDialog(seat) })}
        meldAction={(laid) => ({ lit: laid === chosen, run: () => choose(laid) })}
      />
      {melds.length === 0 && (
        <Hint id="scrummy:meld">{t`Points are bad. Lay melds that fit the roll in front of the others.`}</Hint>
      )}
      {melds.length > 0 && melds.length < 3 && !layOff && (
        <Hint id="scrummy:lay-off">{t`Tap a meld to lay off on it or correct it, or a name to add missed points.`}</Hint>
      )}
      {!layOff && (
        <div class="scrummy-reminder">
          <p class="quiet">{t`Roll, draw, meld, lay off, discard`}</p>
          <Button kind="quiet" onClick={() => setDialog('stock')}>
            {t`Deck ran out`}
          </Button>
        </div>
      )}
      {dialog === 'roll' && <RollDialog {...dialogProps} />}
      {dialog === 'stock' && <StockDialog {...dialogProps} />}
      {typeof dialog === 'number' && <SeatDialog {...dialogProps} seat={dialog} />}
    </MatchScreen>
  );
}

/** The one tap that moves play on. With the app's die it also rolls for whoever is next. */
function NextTurnButton({ match }: TableProps): JSX.Element {
  const { table, options, roll } = match.state;
  const next = leftOf(table, table.turn);
  const ended: ScrummyEvent = { type: 'turn-ended', seat: table.turn, next };
  const rolled = (seat: Seat): ScrummyEvent => ({
    type: 'rolled',
    seat,
    roll: 1 + match.random(highestCard(options.deck)),
  });
  const button = (label: string, events: () => ScrummyEvent[]): JSX.Element => (
    <Button kind="primary" onClick={() => match.tap(...events())}>
      {label}
    </Button>
  );
  if (targetReached(match.state)) return button(t`Finish the match`, () => [ended]);
  if (options.die === 'real') return button(t`Next: ${{ player: match.name(next) }}`, () => [ended]);
  if (roll === null) return button(t`Roll for ${{ player: match.name(table.turn) }}`, () => [rolled(table.turn)]);
  return button(t`Next: ${{ player: match.name(next) }} rolls`, () => [ended, rolled(next)]);
}
