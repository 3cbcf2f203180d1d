import type { TopicInEnglish } from '../built-in';

export const TRAVEL: TopicInEnglish<'travel'> = {
  name: 'Travel',
  texts: {
    'one-upgrade':
      'At the gate for a twelve-hour flight, you are offered a free bed in first class. There is only one, it is in your name, and you are travelling with your best friend. Do you take it?',
    'lost-leader':
      'Your friend is proudly leading the hike, for the first time, in the wrong direction. It will add two hours but no danger, and she has asked you not to interfere. Do you get out the map?',
    'expired-passport':
      'At the airport, your companion finds that their passport has expired. The holiday took two years to save for and cannot be refunded. Do you fly alone?',
    'secret-beach':
      'A fisherman shows you a perfect hidden beach and asks you to keep it to yourself. Your sister is going to the same island next month. Does she get directions?',
    honeymoon:
      'The hotel has somehow decided that you and your friend are on honeymoon. There is a suite, and a cake. Do you play along for the week?',
    summit:
      'An hour below the summit that you have dreamed of for years, your friend gives up. She is safe, if miserable. “Go on without me,” she says, not meaning it. Do you?',
    'sun-lounger':
      'Every deckchair by the pool has had a towel on it since dawn, and not one has a person. It is now eleven. Do you remove a towel?',
    'ancient-shard':
      'On a hillside near some famous ruins, you kick up a scrap of painted pot, two thousand years old. The ground is littered with them. Does it come home with you?',
    'dull-cousin':
      'You have one free day in a wonderful city. A dull cousin lives there, and would be hurt to hear that you had come and gone. Do you slip through without calling?',
    glacier:
      'The glacier that you have always longed to see will be gone in twenty years, partly because of flights like the one you would take to see it. Do you book?',
    'merge-lane':
      'The lane closes in a mile, and everyone has already formed one patient queue. The other lane is empty and perfectly legal. Do you drive to the front?',
    'holiday-rota':
      'On a holiday for six, you alone have cooked and washed the dishes all week. The others now suggest splitting every cost equally, and you are the one doing the sums. Do you give yourself a discount?',
    'border-note':
      'At a remote border, the guard finds a problem with your papers that a small banknote would solve. The next bus is in three days. Do you pay up?',
    'cruel-regime':
      'The most beautiful country you can imagine is run by a brutal government, which takes a cut of all that visitors spend. Its people beg tourists to come. Would you holiday there?',
  },
};
