import { plural, select, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { present } from '../../../../engine/table';
import { CardRow, CardRows } from '../../../../game-kit/coach/CardRows';
import type { CoachScreens, CoachViewProps, PositionProps } from '../../../../game-kit/coach/coach-screens';
import { chanceText } from '../../../../game-kit/coach/Reasons';
import type { Names } from '../../../../game-kit/match-props';
import { dotted } from '../../../../ui/words';
import type { Deck } from '../../dealer/cards';
import type { Answering, Asking, Choice } from '../../dealer/coach';
import type { Scruples } from '../../rules/state';
import { scoreText } from '../wording';
import { DilemmaCard } from './Cards';
import { answerText, replyLabel } from './wording';

/** The counts favour somebody only if they have given the wanted answer before. */
function likeliest({ records: [first] }: Asking): Asking['records'][number] | null {
  return first && first.hits > 0 ? first : null;
}

function title(choice: Choice, name: Names): string {
  if (choice.kind === 'ask') {
    const record = likeliest(choice);
    return record ? t`Ask ${{ player: name(record.seat) }}` : t`Ask whoever you know best`;
  }
  if (choice.lastCard && choice.canPlead) return t`Think about pleading the Fifth`;
  const [rarest, next] = choice.unseen;
  if (!rarest || rarest.copies === next?.copies) return t`No one answer is safest`;
  const { reply } = rarest;
  return select(reply, {
    yes: 'Yes is the safest answer',
    no: 'No is the safest answer',
    other: 'Depends is the safest answer',
  });
}

function askingReasons(choice: Asking, name: Names): string[] {
  const answer = replyLabel(choice.wanted);
  const record = likeliest(choice);
  if (!record) return [t`You need “${answer}”, and nobody whom you can ask has said it yet in this match.`];
  const [player, hits] = [name(record.seat), record.hits];
  return [
    plural(
      { answers: record.answers },
      {
        one: `You need “${answer}”, and ${player} has said it in ${hits} of # answer.`,
        other: `You need “${answer}”, and ${player} has said it in ${hits} of # answers.`,
      },
    ),
    record.canPlead ? t`${player} can still plead the Fifth.` : '',
    t`The coach only counts answers. Which dilemma suits is for you to judge.`,
  ];
}

function answeringReasons({ asker, lastCard, canPlead }: Answering, name: Names): string[] {
  const player = name(asker);
  return [
    lastCard ? t`${player} wins the match if your answer is on their reply card.` : '',
    lastCard && canPlead ? t`If you plead, somebody else has to answer.` : '',
    t`These chances come from counting the reply cards that you have not seen.`,
    t`${player} chose this dilemma to suit their card, so the answer that they expect of you is likelier. You may lie, but a lie can be challenged.`,
  ];
}

function Position({ match, choices: [choice], ...props }: PositionProps<Scruples, Deck>): JSX.Element {
  if (!choice) return <WholeTable match={match} {...props} />;
  if (choice.kind === 'answer') {
    return (
      <CardRows size="medium">
        {choice.unseen.map(({ reply, copies, share }) => (
          <CardRow key={reply} label={dotted(replyLabel(reply), t`${copies} unseen`)}>
            <b class="display">{chanceText(share)}</b>
          </CardRow>
        ))}
      </CardRows>
    );
  }
  return (
    <CardRows size="medium">
      {choice.records.map(({ seat, hits, answers }) => (
        <CardRow key={seat} person={match.person(seat)} label={t`${hits} of ${answers}`} />
      ))}
    </CardRows>
  );
}

function WholeTable({ match, view: { dilemma, answer } }: CoachViewProps<Scruples, Deck>): JSX.Element {
  const { state, name } = match;
  return (
    <>
      {dilemma && (
        <DilemmaCard dilemma={dilemma} kind="whole" addition={answer ? answerText(answer, name) : undefined} />
      )}
      <CardRows size="medium">
        {present(state.table).map((seat) => (
          <CardRow key={seat} person={match.person(seat)} label={scoreText(state.hands[seat] ?? 0)} />
        ))}
      </CardRows>
    </>
  );
}

function standingText(lead: number): string {
  const cards = Math.abs(lead);
  if (lead === 0) return t`Level with the best of the others`;
  return lead > 0
    ? plural(cards, { one: '# card ahead', other: '# cards ahead' })
    : plural(cards, { one: '# card behind', other: '# cards behind' });
}

export const coachScreens: CoachScreens<Scruples, Deck> = {
  title,
  reasons: (choice, name) => (choice.kind === 'ask' ? askingReasons(choice, name) : answeringReasons(choice, name)),
  Position,
  WholeTable,
  standingText,
};
