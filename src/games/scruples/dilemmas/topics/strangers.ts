import type { TopicInEnglish } from '../built-in';

export const STRANGERS: TopicInEnglish<'strangers'> = {
  name: 'Strangers',
  texts: {
    'new-checkout':
      'You are last in a long supermarket queue when a new checkout opens right beside you. Do you step straight up to it?',
    'saved-seats':
      'You have queued since dawn for tickets, which are running low. Five friends stroll up at noon and greet you warmly. Do you let them in beside you?',
    'mistaken-star':
      'A thrilled child has mistaken you for somebody famous, and holds out an album full of real autographs. Her father, behind her, is mouthing “please”. Do you sign?',
    'loud-video':
      'Someone large is watching videos at full volume in the quiet section of the train. Everybody is glaring, and several are now looking hopefully at you. Do you get up?',
    umbrella:
      'Your umbrella has been taken from the stand at the library. A very similar one is still there, the building is closing and it is pouring. Do you walk out with it?',
    'proposal-photo':
      'A stranger hands you his phone to film his proposal. She says yes, they weep, and you see that you never pressed record. Do you ask them to do it again?',
    tantrum:
      'In a shop, a worn-out father says something really cutting to his small daughter. He does not touch her, and it is none of your business. Do you step in?',
    'window-seat':
      'You paid extra for the window seat, and have been looking forward to the Alps. A mother asks you to swap for a middle one, so that her twelve-year-old can sit beside her. Do you move?',
    'wrong-number':
      'For months an old lady has been texting you good night, believing that you are her grandson. He evidently never writes. Do you text good night back?',
    'laptop-guard':
      '“Could you watch my laptop for two minutes?” That was fifty minutes ago. The café is busy, the staff want nothing to do with it, and your film is starting. Do you leave?',
    'bad-directions':
      'You have given a tourist confident directions, and he is two hundred metres off when you realise that they were wrong. Your bus is coming. Do you run after him?',
    'caught-ball':
      'A ball lands in your lap at a big match: the catch of your life. A child three seats along begins to cry, and the camera is on you. Do you hold on to it?',
    'baby-milk':
      'You see a young woman slide two cans of baby formula into her baby’s buggy, and a bottle of gin. At the door the guard asks whether you noticed anything. Do you point her out?',
    'first-date':
      'While his date is away from the table, the man next to you phones a friend and laughs about how dull she is. He means to let her pay. Do you tip her off?',
  },
};
