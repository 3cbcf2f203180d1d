import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { LoadedGame } from '../../../game-kit/loaded-game';
import { MatchFrameContext, MatchScreen } from '../../../game-kit/MatchScreen';
import { Celebration, resultSubtitle, Standings } from '../../../game-kit/Standings';
import type { Guest } from '../../../net/guest/guest';
import type { View } from '../../../net/protocol/view';
import { useMedia } from '../../../ui/media';
import { deckMatchOf, playableOf } from '../guest-match-props';
import { lastChangeText } from '../view-wording';
import { Corner } from './Corner';
import './television.css';

/** Whether this screen is large and wide enough for the show. A phone that watches shows the board. */
export function useIsTelevision(): boolean {
  return useMedia('(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)');
}

interface TelevisionProps {
  readonly guest: Guest;
  readonly view: View;
  readonly loaded: LoadedGame;
}

/** A match for the whole room to watch. Below it: what just happened, who is here and how to join. */
export function TelevisionMatch(props: TelevisionProps): JSX.Element {
  const { guest, view, loaded } = props;
  const frame = useContext(MatchFrameContext);
  return (
    <div class="television">
      <MatchFrameContext.Provider value={{ ...frame, footer: null }}>
        <Picture {...props} />
      </MatchFrameContext.Provider>
      <div class="television-foot">
        <p class="television-latest">{lastChangeText(loaded, view) || t`Ready to play`}</p>
        <Corner guest={guest} />
      </div>
    </div>
  );
}

function Picture({ guest, view, loaded }: TelevisionProps): JSX.Element {
  const { screens, deck, ruleSet } = loaded;
  const match = playableOf(guest, view);
  if (view.ending) {
    const result = { loaded, match, result: view.ending.result };
    return (
      <MatchScreen subtitle={resultSubtitle(view.ending.result.status)}>
        <Celebration {...result} />
        <Standings {...result} />
      </MatchScreen>
    );
  }
  return (
    <MatchScreen subtitle={loaded.caption(ruleSet.referee.progress(view.state), match.name)}>
      {deck && view.deck ? (
        <deck.Television match={deckMatchOf(guest, view, view.deck)} />
      ) : (
        <screens.Television match={match} />
      )}
    </MatchScreen>
  );
}
