import type { TopicInEnglish } from '../built-in';

export const CHILDREN: TopicInEnglish<'children'> = {
  name: 'Raising children',
  texts: {
    'spare-rabbit':
      'Your six-year-old’s toy rabbit was left on a ferry, and you have slipped an identical one into her bed. She studies it. “Is this really him?” Do you say yes?',
    violin:
      'After three years and a great deal of your money, your daughter wants to give up the violin. Her teacher says that she has a real gift. Do you let her stop?',
    'forgotten-project':
      'For the third time this month, your son’s homework is lying on the kitchen table. He worked hard on it, and school is ten minutes away. Do you drive it over?',
    'clock-forward':
      'It is New Year’s Eve, the children are determined to see midnight, and you are exhausted. Would you put every clock in the house forward three hours?',
    'pay-for-books':
      'Your nine-year-old will not read. Another parent swears by paying cash for every book finished. Do you start paying?',
    'whole-class':
      'Your daughter wants to invite everyone in her class to her party except one boy, who is horrible to her and has no friends. Does he get an invitation?',
    'hit-back':
      'The school has done nothing for months, and today your son finally shoved the bully into a hedge. He has been sent home in disgrace. Do you take him for ice cream?',
    'pocket-money':
      'Your eight-year-old has saved for a year and wants to spend it all on a toy that you know will break by Tuesday. Do you stand back and let it happen?',
    'two-drawings':
      'Your child enters a drawing contest with a picture of a horse. One tiny line from you would make it look like a horse. The child is asleep. Do you pick up the pencil?',
    'empty-threat':
      '“One more word and there’s no birthday party,” you said. There was one more word. Twelve children are due on Saturday. Do you go through with it?',
    'pyjama-wedding':
      'Your five-year-old will go to the family wedding happily in a dinosaur suit, and screaming in anything else. The bride likes things just so. Is the dinosaur going?',
    'first-steps':
      'You are looking after a friend’s baby when he takes his first steps, ten minutes before she gets back from work. “Did I miss anything?” she asks. Do you tell her?',
    'own-past':
      'Your fifteen-year-old asks what the worst thing was that you did at fifteen. It was bad, it was fun, and you got away with it. Do you give the true answer?',
    'house-party':
      'Your sixteen-year-old and friends are going to drink on Saturday whatever you say. It could be in the park, but they ask to use your kitchen. Will you host?',
  },
};
