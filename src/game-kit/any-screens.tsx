import * as v from 'valibot';
import type { DeckTypes } from '../engine/dealer';
import type { Game } from '../engine/game';
import type { GameTypes, Schema } from '../engine/referee';
import type { DeckScreens, GameScreens, MatchScreens } from './game-screens';

/** One game's screens, for code that serves any game. Whatever they are given as options goes through its schema. */
export function anyScreens<G extends GameTypes, D extends DeckTypes, Choices>(
  game: Game<G>,
  screens: GameScreens<G, D, Choices>,
): GameScreens {
  const { loadMatch, loadDeck } = screens;
  const loadSchema = async (): Promise<Schema<G['options']>> => (await game.loadReferee()).options;
  return {
    ...screens,
    loadMatch: async () => anyMatchScreens(...(await Promise.all([loadMatch(), loadSchema()]))),
    loadDeck: loadDeck && (async () => anyDeckScreens(...(await Promise.all([loadDeck(), loadSchema()])))),
  };
}

function anyMatchScreens<G extends GameTypes>(screens: MatchScreens<G>, schema: Schema<G['options']>): MatchScreens {
  const { Setup, optionsAtStart, remember, HouseRules, summarise } = screens;
  return {
    ...screens,
    Setup: Setup && ((props) => <Setup {...props} options={v.parse(schema, props.options)} />),
    optionsAtStart: optionsAtStart && ((options, ...rest) => optionsAtStart(v.parse(schema, options), ...rest)),
    remember:
      remember &&
      ((options, lineup, store, before = options) =>
        remember(v.parse(schema, options), lineup, store, v.parse(schema, before))),
    HouseRules: (props) => <HouseRules {...props} options={v.parse(schema, props.options)} />,
    summarise: (options, digital) => summarise(v.parse(schema, options), digital),
  };
}

function anyDeckScreens<G extends GameTypes, D extends DeckTypes, Choices>(
  deck: DeckScreens<G, D, Choices>,
  schema: Schema<G['options']>,
): DeckScreens {
  return {
    ...deck,
    summarise: (choices, store) => deck.summarise?.(v.parse(deck.choices, choices), store) ?? '',
    prepare: (choices, options, seats, store) =>
      deck.prepare(v.parse(deck.choices, choices), v.parse(schema, options), seats, store),
  };
}
