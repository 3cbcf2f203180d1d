import type { TopicInEnglish } from '../built-in';

export const FRIENDS: TopicInEnglish<'friends'> = {
  name: 'Friends',
  texts: {
    'better-story':
      'Your friend tells your best story at a party as though it happened to her. She tells it better, and the room is in tears of laughter. Do you let her keep it?',
    'leave-on-time':
      'Your friend is forty minutes late for everything, and you warned her that this time the car would leave at nine. It is ten past, and she is “nearly there”. Do you drive off?',
    'wrong-apology':
      'A friend you fell out with turns up with flowers and a heartfelt apology for entirely the wrong thing. Do you accept it as it stands?',
    'quiz-team':
      'Your quiz team has reached the final. A brilliant stranger offers to join, but it would mean dropping the founder, who has not had an answer right since March. Do you make the swap?',
    'spare-sofa':
      '“Two weeks at most,” said the friend on your sofa, three months ago. He cooks, he cleans, and he has nowhere else to go. Is tonight the night you name a leaving date?',
    'best-friend': '“You’re my best friend,” she says, and waits. She is about fifth on your list. Do you say it back?',
    'rescue-tent':
      'You borrowed a friend’s tent, wrecked it in a gale and bought an identical one. Handing it back, you hear that the old one was his late father’s. Can you keep quiet?',
    'old-nickname':
      'For twenty years you have called your oldest friend Badger. Now he wants it dropped, even in private, even from your phone. Does he stay Badger in your contacts?',
    'taking-sides':
      'Two of your friends are no longer speaking, and the one in the wrong is the one you love more. Asked point-blank by her, do you take her side?',
    'moving-abroad':
      'Your closest friend will take the job in New Zealand unless somebody asks her to stay. She has more or less said so. You would miss her terribly. Do you ask?',
    'secret-spouse':
      '“Tell nobody,” says your friend, and out comes something astonishing. Does “nobody” include the person you live with?',
    alibi:
      'Your friend needs you to say that she was at your place last night. She swears it is nothing illegal and begs you not to ask. Her husband is calling now. Do you cover for her?',
    'prison-visit':
      'An old friend is in prison for swindling old people. Everyone else has dropped him, and he is not especially sorry. He sends you a visiting form. Will you go?',
    'sober-weekend':
      'One of the eight on your yearly weekend away has just stopped drinking, and insists that nobody change a thing. Do you still pack the wine?',
  },
};
