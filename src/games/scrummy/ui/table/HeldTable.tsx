import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Hint } from '../../../../ui/Hint';
import type { State, TableMeld } from '../../rules/state';
import { extensionOf } from '../meld/extension';
import { Players } from '../players/Players';
import { Notice, RolledDie, Turn } from '../Turn';
import { matchSubtitle } from '../wording';
import { MeldButton, NextTurnButton, StockButton, type TableProps } from './buttons';
import { RollDialog } from './dialogs';
import { type LayOffDraft, newPoints } from './draft';
import { LayOffPanel, type LayOffProps, offersFor } from './LayOff';
import { choosesRoll } from './meld-entry';
import { nextTurnOf } from './next-turn';

/** The turn on a phone that someone holds. `layOff` is the meld that was tapped, if one was. */
export function HeldTable({ match, layOff }: TableProps & { readonly layOff: LayOffProps | null }): JSX.Element {
  const { table, options } = match.state;
  const [enteringRoll, setEnteringRoll] = useState(false);
  const draftFor = ({ id }: TableMeld): LayOffDraft => ({ kind: 'lay-off', seat: table.turn, id, typed: null });
  const choose = (laid: TableMeld): void => {
    const typed = laid.meld.pattern === 'invented' && laid.owner !== table.turn ? extensionOf(laid.meld.cards) : null;
    match.setDraft(laid === layOff?.laid ? null : { ...draftFor(laid), typed });
  };
  const addsPointsTo = (seat: Seat): boolean => match.atTable || (table.lighter && match.localSeats.includes(seat));
  const next = nextTurnOf(match);
  const die = table.lighter
    ? next?.caption && { label: next.caption, run: next.run }
    : choosesRoll(match) && { label: t`Enter a real roll`, run: () => setEnteringRoll(true) };
  return (
    <MatchScreen
      subtitle={matchSubtitle(options)}
      actions={
        <>
          {layOff && <LayOffPanel {...layOff} />}
          <div class="row scrummy-turn-buttons">
            <MeldButton match={match} />
            <NextTurnButton match={match} />
          </div>
        </>
      }
    >
      <Turn match={match}>
        {die ? (
          <button type="button" class="scrummy-die" aria-label={die.label} onClick={die.run}>
            <RolledDie match={match} />
          </button>
        ) : (
          <RolledDie match={match} />
        )}
      </Turn>
      <Players
        match={match}
        seatAction={(seat) => (addsPointsTo(seat) ? { run: () => match.setDraft(newPoints(seat)) } : null)}
        meldAction={(laid) => ({ lit: laid === layOff?.laid, run: () => choose(laid) })}
        offers={(laid) => offersFor(match, table.turn, laid, draftFor(laid))}
      />
      {!layOff && (
        <>
          <Notice match={match}>
            {match.atTable ? <TableHint state={match.state} /> : <GuestHint state={match.state} />}
          </Notice>
          <div class="scrummy-reminder">
            <p class="quiet">{t`Roll, draw, meld, lay off, discard`}</p>
            {match.atTable && <StockButton match={match} />}
          </div>
        </>
      )}
      {enteringRoll && <RollDialog match={match} onClose={() => setEnteringRoll(false)} />}
    </MatchScreen>
  );
}

function TableHint({ state: { table, melds, scoresOnly } }: { readonly state: State }): JSX.Element | null {
  if (table.lighter) {
    return scoresOnly ? null : (
      <Hint id="scrummy-lighter">{t`Tap whoever was given a meld, and type its points.`}</Hint>
    );
  }
  if (melds.length === 0) return <Hint id="scrummy:meld">{t`Points are bad. Lay melds in front of the others.`}</Hint>;
  return melds.length < 3 ? (
    <Hint id="scrummy:lay-off">{t`Tap a meld to lay off on it, or a name to add missed points.`}</Hint>
  ) : null;
}

function GuestHint({ state: { table, melds } }: { readonly state: State }): JSX.Element | null {
  if (table.lighter) return <Hint id="scrummy:own-points">{t`When you are given a meld, add its points here.`}</Hint>;
  return melds.length > 0 && melds.length < 3 ? (
    <Hint id="scrummy:own-lay-off">{t`Tap a meld to lay off on it.`}</Hint>
  ) : null;
}
