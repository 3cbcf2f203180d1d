import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom, type Seat } from '../../../../engine/table';
import type { ChairContent } from '../../../../game-kit/flat/ChairTile';
import { FlatScreen } from '../../../../game-kit/flat/FlatScreen';
import { NameTag } from '../../../../ui/Avatar';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import type { TableMeld } from '../../rules/state';
import { FlatVerdict, verdictJustGiven } from '../judges/FlatVerdict';
import { extensionOf } from '../meld/extension';
import { MeldList, meldsOf } from '../players/MeldList';
import { Notice, RolledDie } from '../Turn';
import { MeldButton, NextTurnButton, StockButton, type TableProps } from './buttons';
import { scoreAtChair } from './chair';
import { newPoints } from './draft';
import { offersFor } from './LayOff';
import { nextTurnOf } from './next-turn';

/** The turn on a phone that lies flat: scores at the chairs, and a die that is the button. */
export function FlatTable({ match }: TableProps): JSX.Element {
  const { table, melds } = match.state;
  const [layingOff, setLayingOff] = useState(false);
  const [readStep, setReadStep] = useState<number | undefined>(undefined);
  const verdict = match.lastStep?.id === readStep ? undefined : verdictJustGiven(match);
  if (verdict) {
    const close = (): void => setReadStep(match.lastStep?.id);
    const actions = (
      <div class="row scrummy-turn-buttons">
        <Button onClick={close}>{t`Carry on`}</Button>
        <NextTurnButton match={match} />
      </div>
    );
    return <FlatVerdict match={match} verdict={verdict} actions={actions} onClose={close} />;
  }

  const chair = (seat: Seat): ChairContent => ({
    ...scoreAtChair(match, seat),
    onClick: () => match.setDraft(newPoints(seat)),
  });
  return (
    <FlatScreen
      match={match}
      turn={table.lighter ? null : table.turn}
      chair={chair}
      actions={
        <>
          <div class="scrummy-flat-buttons">
            {table.lighter ? (
              <MeldButton match={match} />
            ) : (
              <Button disabled={melds.length === 0} onClick={() => setLayingOff(true)}>
                {t`Lay off`}
              </Button>
            )}
            <StockButton match={match} />
          </div>
          {!table.lighter && <MeldButton match={match} primary />}
        </>
      }
    >
      <Centre match={match} />
      {layingOff && <LayOffDialog match={match} onClose={() => setLayingOff(false)} />}
    </FlatScreen>
  );
}

function Centre({ match }: TableProps): JSX.Element {
  const next = nextTurnOf(match);
  const addPoints = t`Tap a player to add points`;
  if (!next) return <p class="scrummy-flat-words display">{addPoints}</p>;
  return (
    <div class="scrummy-flat-turn">
      <div class="scrummy-lone-die">
        {next.caption ? (
          <button type="button" class="scrummy-die" aria-label={next.label} onClick={next.run}>
            <RolledDie match={match} />
          </button>
        ) : (
          <RolledDie match={match} />
        )}
      </div>
      <Notice match={match} />
      {next.caption ? <p class="quiet">{next.caption}</p> : <NextTurnButton match={match} />}
      {next.caption && match.state.table.lighter && <p class="quiet">{addPoints}</p>}
    </div>
  );
}

/** Every meld on the table with the cards that fit it. The turn can be passed from here. */
function LayOffDialog({ match, onClose }: TableProps & { readonly onClose: () => void }): JSX.Element {
  const { table } = match.state;
  const { turn } = table;
  const owners = [...othersFrom(table, turn), turn, ...table.left].filter(
    (seat) => meldsOf(match.state, seat).length > 0,
  );
  const open = ({ id, meld }: TableMeld): void =>
    match.setDraft({ kind: 'lay-off', seat: turn, id, typed: extensionOf(meld.cards) });
  return (
    <Dialog title={t`Lay off`} onClose={onClose} actions={<NextTurnButton match={match} onTap={onClose} />}>
      {owners.map((owner) => (
        <section key={owner} class="scrummy-owner">
          <h3>
            <NameTag person={match.person(owner)} size={24} />
            <span class="display">{scoreAtChair(match, owner).figure}</span>
          </h3>
          <MeldList
            match={match}
            owner={owner}
            meldAction={(laid) => ({ run: () => open(laid) })}
            offers={(laid) => offersFor(match, turn, laid, null)}
          />
        </section>
      ))}
      <p class="small quiet">{t`Tap the meld itself to add other cards, or to correct it.`}</p>
    </Dialog>
  );
}
