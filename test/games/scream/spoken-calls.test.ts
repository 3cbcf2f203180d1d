import { expect, test } from 'vitest';
import { referee } from '../../../src/games/scream/rules';
import { roundScored } from '../../../src/games/scream/rules/round';
import { turnPassed } from '../../../src/games/scream/rules/state';
import { spokenCall } from '../../../src/games/scream/ui/spoken-calls';

const [ADA, BEN, CLEO] = [0, 1, 2];
const name = (seat) => ['Ada', 'Ben', 'Cleo'][seat];

/** Each step is an event, or a function from the state to one. */
function callsOf(...steps) {
  let state = referee.start(3, ADA, { rounds: 3, actionStakes: 'full' });
  return steps.map((step) => {
    const before = state;
    const event = typeof step === 'function' ? step(before) : step;
    state = referee.apply(before, event);
    return spokenCall({ events: [event], state }, before, name);
  });
}

const scores = (state) =>
  roundScored(
    state,
    [7, 3, 20].map((sum, seat) => ({ seat, sum })),
    BEN,
  );

test('a round is called: whose turn, the verdict, the scream and the scores', () => {
  const challenge = { type: 'challenged', seat: BEN, challenger: ADA, claim: 'exchange', bluff: true };
  expect(callsOf(turnPassed, challenge, { type: 'screamed', seat: BEN }, turnPassed, turnPassed, scores)).toEqual([
    'Ben’s turn',
    'Ada caught Ben bluffing',
    'Ben screamed! Cleo’s last turn',
    'Ada’s last turn',
    'Turn all your cards face up.',
    'Round 1: Ada 7, Ben 0 and Cleo 20',
  ]);
});

test('no turn is called in “Rounds only”', () => {
  expect(
    callsOf({ type: 'way-changed', lighter: true }, { type: 'left', seat: ADA }, { type: 'screamed', seat: CLEO }),
  ).toEqual([null, null, 'Cleo screamed! Everyone else gets one last turn.']);
});
