import type { TopicInEnglish } from '../built-in';

export const FAMILY: TopicInEnglish<'family'> = {
  name: 'Family',
  texts: {
    'secret-recipe':
      'Grandma made you swear never to share her dumpling recipe. She has gone, and now your cousin, who nursed her, asks for it. Do you hand it over?',
    'dads-shelf':
      'Your dad spent his whole weekend putting up your shelves. They slope. Would you have them quietly redone, knowing that he might notice?',
    'favourite-child':
      'While you do the dishes, your mother lets slip that you are her favourite. Years later your brother asks whether she ever said such a thing. Do you deny it?',
    'sea-captain':
      'Researching the family tree, you find that your great-grandfather, the famous sea captain, ran a fish stall and was seasick. Does that go in the book you are making for Grandpa’s ninetieth?',
    'baby-name':
      'Since you were nine you have had a name saved for your first child. Your sister has just given it to her spaniel. Do you still use it?',
    'broken-window':
      'Thirty years ago your brother was grounded for a summer over a window that you broke. He still brings it up, and not as a joke. Is it time to confess?',
    'attic-letters':
      'Clearing the attic, you come across a box of letters in your late grandmother’s writing, marked “Burn unread”. Do you read just one?',
    piano:
      'The family piano has been left to you. You do not play, but you love the sight of it. Your cousin plays beautifully on a plastic keyboard. Does she get the piano?',
    hoarder:
      'While your father is on holiday, you could clear forty years of junk from his garage. He has always said no, and he would never miss a thing. Do you have it all hauled away?',
    'next-door-parents':
      'You have been offered the house of your dreams at a price you can afford. It is next door to your parents, who are thrilled. Are you moving in?',
    'twin-test':
      'Your identical twin is ill on the morning of the last interview for a dream job, and it cannot be moved. You know the answers as well as they do. Do you put on their suit?',
    'half-sister':
      'A DNA kit turns up a half-sister, born three years into your parents’ marriage. They are eighty and happy. She would like to meet the family. Do you arrange it?',
    'care-promise':
      'You promised your mother that you would never put her in a home. She reminds you of it often, and you have not slept a full night in a year. A good place has a room. Do you break your word?',
    'cut-out':
      'Your father’s will leaves everything to you and nothing to your brother, after a quarrel in which your father had a point. Do you split it down the middle anyway?',
  },
};
