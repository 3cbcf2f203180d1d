import { t } from '@lingui/core/macro';
import { Bot, CornerDownRight, LogIn, LogOut, Pencil, User, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present, type Seat, type TableEvent } from '../../../engine/table';
import type { Sitter } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ListRow } from '../../../ui/ListRow';
import { PersonPicker } from '../../../ui/PersonPicker';
import type { MatchControls } from '../match-controls';
import { SitterDialog } from '../setup/SitterDialog';

type Stage =
  | { readonly at: 'list' | 'joiner' }
  | { readonly at: 'seat' | 'naming'; readonly seat: Seat }
  | { readonly at: 'placing'; readonly sitter: Sitter };

/** Handing over the turn, joining, leaving, naming a seat and giving it to a bot. */
export function PlayersDialog({
  controls,
  onClose,
}: {
  readonly controls: MatchControls;
  onClose(): void;
}): JSX.Element {
  const [stage, setStage] = useState<Stage>({ at: 'list' });
  const { match } = controls;
  const { ruleSet, screens } = match.loaded;
  const { state } = match.position.value;
  const seating = match.seating.value;
  const seats = present(state.table);
  const { left } = state.table;
  const { turn } = ruleSet.referee.turnStatus(state);
  const sitters = match.record.value.sitters.slice(0, state.table.order.length);
  const hasBots = ruleSet.dealer?.bots !== undefined;
  const back = (): void => setStage({ at: 'list' });

  function tap(event: TableEvent): void {
    onClose();
    controls.attempt({ kind: 'tap', events: [event] });
  }

  /** The seat is named only if they do join: until then it may be that of a joiner whom Redo can bring back. */
  function join(seat: Seat, after: Seat, sitter: Sitter): void {
    onClose();
    controls.attempt({ kind: 'tap', events: [{ type: 'joined', seat, after }] }, () => match.setSitter(seat, sitter));
  }

  function seatWith(seat: Seat, sitter: Sitter): void {
    match.setSitter(seat, sitter);
    onClose();
  }

  switch (stage.at) {
    case 'list':
      return (
        <Dialog
          key="list"
          title={t`Players`}
          onClose={onClose}
          actions={
            <Button Icon={UserPlus} onClick={() => setStage({ at: 'joiner' })}>
              {t`Someone joins`}
            </Button>
          }
        >
          <PersonPicker
            label={t`Tap a player who takes the turn, is replaced or leaves`}
            seating={seating}
            seats={seats}
            note={(seat) => (seat === turn ? t`Their turn` : undefined)}
            onPick={(seat) => setStage({ at: 'seat', seat })}
          />
        </Dialog>
      );
    case 'seat': {
      const { seat } = stage;
      const { player = null, bot } = sitters[seat] ?? {};
      const handOver = turn === null ? screens.handOverLabel?.(state, seat) : turn !== seat && t`Give them the turn`;
      return (
        <Dialog key="seat" title={seating.name(seat)} onClose={back}>
          <div class="stack">
            {handOver && (
              <ListRow Icon={CornerDownRight} title={handOver} onClick={() => tap({ type: 'turn-handed', seat })} />
            )}
            <ListRow
              Icon={Pencil}
              title={player ? t`Someone else sits here` : t`Name this seat`}
              onClick={() => setStage({ at: 'naming', seat })}
            />
            {hasBots && !bot && (
              <ListRow
                Icon={Bot}
                title={t`A bot takes over`}
                note={t`It plays on with their cards`}
                onClick={() => seatWith(seat, { player, bot: 'casual' })}
              />
            )}
            {bot && <ListRow Icon={User} title={t`A person takes over`} onClick={() => seatWith(seat, { player })} />}
            <ListRow
              Icon={LogOut}
              title={t`Leaves the match`}
              note={
                screens.hasPartners?.(state, seat)
                  ? t`They share the result of those they played with`
                  : t`They keep their score, and finish behind everyone who stays`
              }
              onClick={() => tap({ type: 'left', seat })}
            />
          </div>
        </Dialog>
      );
    }
    case 'naming':
      return (
        <SitterDialog
          title={t`Who sits here?`}
          seated={sitters}
          bots={undefined}
          onPick={(sitter) => seatWith(stage.seat, sitter)}
          onClose={back}
        />
      );
    case 'joiner':
      return (
        <SitterDialog
          title={t`Who joins?`}
          seated={seats.flatMap((seat) => sitters[seat] ?? [])}
          bots={match.loaded.deck?.botStyles?.()}
          onPick={(sitter) => {
            const own = left.find((seat) => sitter.player !== null && sitters[seat]?.player === sitter.player);
            if (own === undefined) setStage({ at: 'placing', sitter });
            else join(own, own, sitter);
          }}
          onClose={back}
        >
          {left.map((seat) => (
            <ListRow
              key={seat}
              Icon={LogIn}
              title={t`${{ player: seating.name(seat) }} comes back`}
              onClick={() => tap({ type: 'joined', seat, after: seat })}
            />
          ))}
        </SitterDialog>
      );
    case 'placing':
      return (
        <Dialog key="placing" title={t`Where do they sit?`} onClose={back}>
          <PersonPicker
            label={t`Tap who plays just before them`}
            seating={seating}
            seats={seats}
            onPick={(after) => join(state.table.order.length, after, stage.sitter)}
          />
        </Dialog>
      );
  }
}
