import type { TopicInEnglish } from '../built-in';

export const FANCY: TopicInEnglish<'fancy'> = {
  name: 'What if',
  texts: {
    'sealed-envelope':
      'An envelope arrives that holds what each of your friends truly thinks of you. They will never know if you look. Do you open it?',
    'no-sleep':
      'One pill, and you never need sleep again, with no harm done. You also never dream, doze or sleep late. Do you swallow it?',
    'talking-dog':
      'Your dog can be given the power of speech, for good. It has seen everything and has no tact. Do you go ahead?',
    mars: 'There is a seat for you on the first ship to Mars. You would be in every history book, and home in nine years. Are you on board?',
    'lie-bell':
      'You may have a little bell that rings whenever anyone lies to you. It also rings whenever you lie, and it cannot be taken off. Do you want it?',
    'perfect-year':
      'You can have the happiest year that anyone has ever lived, but afterwards you will not remember a minute of it. Is it worth a year of your life?',
    'extra-hour':
      'Each day the world will freeze for an hour while you alone move about. You go on ageing in it, so you will be gone a few years sooner. Do you take the hour?',
    'borrowed-talent':
      'A wizard can make you the finest musician alive. Somewhere a stranger, who has the gift and will never discover it, loses it. Do you shake his hand?',
    'ghost-lodger':
      'The house you are selling has a ghost. It is harmless, appears only on Thursdays and hums. The buyers have not asked. Do you mention it?',
    'robot-plea':
      'Your old household robot is slow and breaks things. On the day that its replacement comes, it asks you not to switch it off. The makers say that they all do that. Do you press the button?',
    'dragon-egg':
      'The last dragon’s egg in the world is hatching in your wardrobe. It will be magnificent, and will now and then eat a sheep farm. Do you keep it warm?',
    'ten-again':
      'You can go back to being ten, knowing all that you know now. You might never again meet the people you have met since. Do you go back?',
    'world-ruler':
      'By a clerical error, you have been made ruler of the world for one year. You could hand the job back today. Do you give it a try?',
    'forget-them':
      'A clinic can remove every memory of the person who hurt you most, the good days with the bad. Do you make an appointment?',
  },
};
