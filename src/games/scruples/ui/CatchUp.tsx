import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present, type Seat } from '../../../engine/table';
import { useFlat } from '../../../game-kit/flat/context';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { referee } from '../rules';
import type { Scruples } from '../rules/state';
import { ColumnHeadings, LapRow, PlayerRow } from './CatchUpRows';
import { catchUpEvents } from './catch-up-events';
import { PickParties } from './challenge/ChallengeCall';
import type { CatchUpDraft } from './draft';
import { chairOf, Hands } from './Hands';
import './catch-up.css';

/** With more players than this, a row for each would not fit, so one is picked at a time. */
const MOST_ROWS = 7;

interface CatchUpProps {
  readonly match: TableMatch<Scruples>;
  readonly draft: CatchUpDraft;
}

/** For players who went on without the phone: sets every hand, every Fifth card and the turn, as one step. */
export function CatchUp({ match, draft }: CatchUpProps): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const flat = useFlat();
  const { state } = match;
  const events = catchUpEvents(state, draft);
  const entered = { ...match, state: events.reduce(referee.apply, state) };
  const seats = present(state.table);
  const picked = seats.find((seat) => seat === draft.picked) ?? state.table.turn;
  const change = (part: Partial<CatchUpDraft>): void => match.setDraft({ catchUp: { ...draft, ...part } });
  const discard = (): void => match.setDraft({});
  // While the hands are unknown there is no turn to go back to.
  const close = state.handsKnown ? discard : undefined;

  const row = (seat: Seat): JSX.Element => (
    <PlayerRow key={seat} match={entered} draft={draft} seat={seat} onChange={change} />
  );
  const lapRow = !state.handsKnown && state.options.laps !== null && (
    <LapRow lap={entered.state.lap} laps={state.options.laps} onChange={change} />
  );
  const buttons = (
    <>
      <Button kind="outline" onClick={() => setChallenging(true)}>
        {t`Challenge anyone`}
      </Button>
      <Button kind="primary" onClick={() => (events.length > 0 ? match.tap(...events) : discard())}>
        {t`Done`}
      </Button>
    </>
  );
  const picker = challenging && <PickParties match={entered} first={events} onClose={() => setChallenging(false)} />;

  if (flat) {
    return (
      picker || (
        <FlatScreen
          match={match}
          label={t`Cards left`}
          turn={entered.state.table.turn}
          facing={picked}
          onClose={close}
          chair={(seat) => ({
            ...chairOf(entered, seat),
            selected: seat === picked,
            onClick: () => change({ picked: seat }),
          })}
          actions={buttons}
        >
          <div class="catch-up-flat">
            <h2>{t`Catch up`}</h2>
            <p class="small quiet">{t`Tap a chair, and enter the real hand.`}</p>
            {row(picked)}
            {lapRow}
          </div>
        </FlatScreen>
      )
    );
  }

  const oneAtATime = seats.length > MOST_ROWS;
  return (
    <MatchScreen
      title={t`Catch up`}
      subtitle={oneAtATime ? t`Tap a player` : t`Enter the real hands`}
      onClose={close}
      actions={
        <>
          {oneAtATime && <ColumnHeadings />}
          {oneAtATime && row(picked)}
          {lapRow}
          <div class="row">{buttons}</div>
        </>
      }
    >
      {oneAtATime ? (
        <Hands match={entered} selected={picked} onPick={(seat) => change({ picked: seat })} />
      ) : (
        <>
          <ColumnHeadings />
          <div class="catch-up" data-others>
            {seats.map(row)}
          </div>
        </>
      )}
      {picker}
    </MatchScreen>
  );
}
