import type { JSX } from 'preact';
import { dotted } from '../../../../ui/words';
import { DilemmaCard } from '../deck/Cards';
import type { DealtMatch } from '../deck/moves';
import { answerText } from '../deck/wording';
import { guessLabel } from '../wording';
import { Television } from './Television';

/** With a digital deck, everyone can read the dilemma and its answer. */
export function DeckTelevision({ match }: { readonly match: DealtMatch }): JSX.Element {
  const { stage } = match.state;
  const { dilemma, answer } = match.view;
  const addition = dotted(
    answer && answerText(answer, match.name),
    stage.name === 'answer' && guessLabel(stage.matched),
  );
  const evidence = dilemma && stage.name !== 'between-turns' && (
    <div class="scruples-show-dilemma">
      <DilemmaCard dilemma={dilemma} kind="table" addition={addition} />
    </div>
  );
  return <Television match={match} evidence={evidence} />;
}
