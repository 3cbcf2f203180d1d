import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Facing } from '../../../../game-kit/flat/context';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { Button } from '../../../../ui/Button';
import { NumberPad } from '../../../../ui/NumberPad';
import { typedNumber } from '../../../../ui/typed-number';
import { formatTyped } from '../../../../ui/words';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import { scoreChangeText } from '../meld/Receivers';
import { pointsObjection } from '../wording';
import { newCheck, newMeld, type PointsDraft } from './draft';

interface PointsScreenProps {
  readonly match: TableMatch<Scrummy>;
  readonly draft: PointsDraft;
}

/** Adds points without their cards. Where turns are followed, it also enters a missed meld or whose turn it is. */
export function PointsScreen({ match, draft }: PointsScreenProps): JSX.Element {
  const { seat, text } = draft;
  const { table, roll } = match.state;
  const score = scores(match.state)[seat] ?? 0;
  const points = typedNumber(text);
  const objection = points === null ? null : pointsObjection(score, points);
  const change = points === null ? scoreText(score) : scoreChangeText(score, points);
  return (
    <Facing seat={seat}>
      <MatchScreen
        title={t`Add points`}
        onClose={() => match.setDraft(null)}
        actions={
          <>
            <NumberPad text={text} signed onChange={(typed) => match.setDraft({ ...draft, text: typed })} />
            <Button
              kind="primary"
              disabled={points === null || objection !== null}
              onClick={() => points !== null && match.tap({ type: 'points-added', seat, points })}
            >
              {t`Add points`}
            </Button>
          </>
        }
      >
        <div class="scrummy-points">
          <NameTag person={match.person(seat)} />
          <output class="display">{text.startsWith('-') ? formatTyped(text) : `+${text}`}</output>
          <p class="quiet">{objection ?? change}</p>
        </div>
        {match.atTable && (
          <div class="scrummy-chips">
            {table.lighter ? (
              <button type="button" onClick={() => match.setDraft({ ...newCheck(match.state), facing: seat })}>
                {t`Check a meld`}
              </button>
            ) : (
              <button type="button" onClick={() => match.setDraft(newMeld(seat, seat === table.turn ? roll : null))}>
                {t`They melded`}
              </button>
            )}
            {!table.lighter && seat !== table.turn && (
              <button type="button" onClick={() => match.tap({ type: 'turn-handed', seat })}>
                {t`It’s their turn`}
              </button>
            )}
          </div>
        )}
      </MatchScreen>
    </Facing>
  );
}

function scoreText(points: number): string {
  return plural(points, {
    one: `# point so far. Use ± to take points off.`,
    other: `# points so far. Use ± to take points off.`,
  });
}
