import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import type { Seat } from '../../../../engine/table';
import { tidy } from '../../../../engine/text';
import { Facing, useFlat } from '../../../../game-kit/flat/context';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Die } from '../../../../ui/Die';
import { type Claim, LONGEST_NAME } from '../../rules/events';
import { eventFor } from '../../rules/state';
import { Arranger } from '../meld/Arranger';
import { RollKeys } from '../meld/keys';
import { NameField } from '../meld/NameField';
import { Receivers } from '../meld/Receivers';
import { rolledText } from '../wording';
import type { MeldDraft } from './draft';
import { FlatMeldKeypad, HeldMeldKeypad } from './MeldKeypad';
import { choosesRoll, type MeldEntry, meldPlay } from './meld-entry';

/** The steps of typing a meld: a real die's roll, the cards, and an invented pattern's name. */
export function MeldScreen({ match, draft }: Pick<MeldEntry, 'match' | 'draft'>): JSX.Element {
  const { seat, name } = draft;
  const roll = choosesRoll(match) ? draft.roll : match.state.roll;
  const flat = useFlat();
  const edit = (change: Partial<MeldDraft>): void => match.setDraft({ ...draft, ...change });
  if (roll === null) return <RollScreen match={match} draft={draft} edit={edit} />;
  const entry = { match, draft, roll, edit };
  if (name !== null && seat !== null) return <InventScreen {...entry} seat={seat} name={name} />;
  return flat ? <FlatMeldKeypad {...entry} /> : <HeldMeldKeypad {...entry} />;
}

function RollScreen({ match, draft: { seat, facing }, edit }: Omit<MeldEntry, 'roll'>): JSX.Element {
  const { table, options } = match.state;
  const enterRoll = (roll: number): void => {
    if (seat === table.turn) match.tap({ type: 'rolled', seat, roll });
    edit({ roll });
  };
  return (
    <Facing seat={seat ?? facing ?? null}>
      <MatchScreen
        title={seat === null ? t`Check a meld` : t`Meld`}
        onClose={() => match.setDraft(null)}
        actions={<RollKeys deck={options.deck} roll={null} onRoll={enterRoll} />}
      >
        <div class="scrummy-lone-die">
          <Die value={null} />
        </div>
        <h2 class="scrummy-centred">
          {seat === null ? t`What was rolled?` : t`What did ${{ player: match.name(seat) }} roll?`}
        </h2>
      </MatchScreen>
    </Facing>
  );
}

/** Always upright, because the system keyboard is. */
function InventScreen(props: MeldEntry & { readonly seat: Seat; readonly name: string }): JSX.Element {
  const { match, draft, roll, edit, seat, name } = props;
  const { state } = match;
  const { cards } = draft;
  const claim: Claim = { pattern: 'invented', name: tidy(name, LONGEST_NAME), cards };
  return (
    <MatchScreen
      title={t`Invent a pattern`}
      subtitle={rolledText(match.name(seat), roll)}
      onClose={() => edit({ name: null })}
      actions={
        <Receivers
          match={match}
          melder={seat}
          points={sum(cards)}
          label={t`Ask to lay it in front of`}
          ready={claim.name !== ''}
          onPick={(to) => match.tap(eventFor(state, meldPlay(state, seat, to, roll, claim)))}
        />
      }
    >
      <Arranger cards={cards} numberOf={Number} onChange={(arranged) => edit({ cards: arranged })} />
      <NameField name={name} onChange={(typed) => edit({ name: typed })} />
    </MatchScreen>
  );
}
