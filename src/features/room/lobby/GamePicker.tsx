import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Game } from '../../../engine/game';
import { GAMES } from '../../../games';
import { findScreens, gameName } from '../../../games/screens';
import type { CurrentRoom } from '../../../net/host/current-room';
import { href } from '../../../ui/navigation';
import { Screen } from '../../../ui/Screen';
import { useServices } from '../../../ui/services';
import { dotted } from '../../../ui/words';

function fitText({ seats: { min, max } }: Game, here: number): string {
  return here > max
    ? plural({ players: here - max }, { one: '# player sits out', other: '# players sit out' })
    : t`${{ fewest: min }}–${{ most: max }} players`;
}

/** Leads to a game's set-up, with everyone who is here seated. */
export function GamePicker({ current }: { readonly current: CurrentRoom }): JSX.Element {
  const { replace } = useServices();
  const here = current.room.value?.host.people.value.length ?? 0;
  const subtitle = here > 0 ? plural({ players: here }, { one: '# is here', other: '# are here' }) : undefined;
  return (
    <Screen title={t`Choose a game`} subtitle={subtitle} back="#/">
      {GAMES.map((game) => {
        const screens = findScreens(game.id);
        return (
          <button
            key={game.id}
            type="button"
            class="room-game"
            data-accent={screens?.accent}
            onClick={() => {
              current.prepareNewMatch();
              replace(href('new', game.id));
            }}
          >
            <span>
              <span class="display">{gameName(game.id)}</span>{' '}
              <span class="small quiet">{dotted(fitText(game, here), screens?.blurb())}</span>
            </span>
            <span class="room-game-art" aria-hidden>
              {screens?.Art && <screens.Art />}
            </span>
          </button>
        );
      })}
    </Screen>
  );
}
