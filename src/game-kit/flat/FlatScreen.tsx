import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Seat } from '../../engine/table';
import { BothEnds } from '../../ui/flat/BothEnds';
import { Ring } from '../../ui/flat/Ring';
import { FacingContext } from '../../ui/flat/side';
import { Turned } from '../../ui/flat/Turned';
import { useBack } from '../../ui/navigation';
import { ScreenTitle } from '../../ui/Screen';
import { MatchFrameContext } from '../MatchScreen';
import type { Onlooker } from '../match-props';
import { type ChairContent, ChairTile } from './ChairTile';
import { ChairsContext, Facing, useSideOf } from './context';
import './flat-screen.css';

interface FlatScreenProps {
  readonly match: Pick<Onlooker, 'person' | 'state'>;
  /** Names the list of chairs for screen readers. */
  readonly label?: string;
  /** What each chair shows and does. A leaver's chair is drawn for you. */
  readonly chair: (seat: Seat) => ChairContent;
  /** Whose chair is lit, and whom the centre faces. */
  readonly turn: Seat | null;
  /** Whom the centre faces, where that is not whose turn it is. */
  readonly facing?: Seat | null;
  /** Makes this a side screen: Back closes it. */
  readonly onClose?: (() => void) | undefined;
  /** Buttons, on the player's side of the centre. */
  readonly actions?: ComponentChildren;
  /** The one thing that matters. Size it with `cqw`, `cqh` and `cqmin`, which measure the room left for it. */
  readonly children: ComponentChildren;
}

/** A match for the middle of the table: players round the edge, and a centre that faces one of them. */
export function FlatScreen(props: FlatScreenProps): JSX.Element {
  const { match, label = t`Players`, chair, turn, facing = turn, onClose, actions, children } = props;
  const frame = useContext(MatchFrameContext);
  const chairs = useContext(ChairsContext) ?? [];
  const side = useSideOf(facing) ?? 'near';
  const contentOf = (seat: Seat): ChairContent =>
    match.state.table.left.includes(seat) ? { note: t`Left early`, dimmed: true } : chair(seat);
  useBack(onClose);
  return (
    <div class="page flat-screen">
      <ScreenTitle title={frame.title} class="unseen" />
      <Ring
        label={label}
        chairs={chairs}
        inChair={({ who, side }) => (
          <ChairTile {...contentOf(who)} person={match.person(who)} side={side} current={who === turn} />
        )}
      >
        <Turned side={side}>
          <Facing seat={facing}>
            <div class="flat-centre">
              <div class="flat-main">{children}</div>
              <div class="flat-actions stack">{actions}</div>
              <div class="flat-tools">{frame.flatTools}</div>
            </div>
          </Facing>
        </Turned>
      </Ring>
    </div>
  );
}

interface BothEndsScreenProps {
  /** Buttons, between the two copies. Undo and the menu are added. */
  readonly actions?: ComponentChildren;
  /** Drawn behind everything, such as a clock's sweep. */
  readonly backdrop?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A whole screen that reads from both ends of the table: a clock, a verdict, a round's scores. See `BothEnds`. */
export function BothEndsScreen({ actions, backdrop, children }: BothEndsScreenProps): JSX.Element {
  const frame = useContext(MatchFrameContext);
  const controls = (
    <FacingContext.Provider value="near">
      {actions}
      <div class="flat-tools">{frame.flatTools}</div>
    </FacingContext.Provider>
  );
  return (
    <div class="page flat-screen">
      <ScreenTitle title={frame.title} class="unseen" />
      {backdrop}
      <BothEnds controls={controls}>{children}</BothEnds>
    </div>
  );
}
