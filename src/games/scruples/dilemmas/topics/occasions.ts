import type { TopicInEnglish } from '../built-in';

export const OCCASIONS: TopicInEnglish<'occasions'> = {
  name: 'Gifts and occasions',
  texts: {
    portrait:
      'A dear friend has painted you an enormous portrait of yourself. You look like a worried potato. She visits weekly. Does it go on the wall?',
    'spoiled-surprise':
      'You have found out about your surprise party, and it is everything you hate: costumes, karaoke, colleagues. There is still time to change it. Do you drop a hint?',
    'shared-birthday':
      'Your son was born on the twenty-fifth of December and hates it. He asks to move his birthday to June, for good, a week before his sister’s. Do you allow it?',
    'joint-gift':
      'Your brother forgot your mother’s birthday again. You spent weeks on your present, and on the doorstep he whispers, “Can it be from both of us?” Can it?',
    'two-invitations':
      'You said yes to a quiet birthday lunch with a friend who has few others. Then comes an invitation to the party of the decade, on the same afternoon. Do you ask her to move it?',
    'no-presents':
      '“No presents, and I mean it,” says the invitation. You strongly suspect that everyone else will bring one. Do you arrive empty-handed?',
    'far-wedding':
      'A good friend is marrying on an island. Going would take all your savings and most of your days off, and she came a long way for you once. Will you be there?',
    'sold-gift':
      'Your godmother gave you a valuable watch that you will never wear. Selling it would pay for something that you would use every day. She is in excellent health. Does it go up for sale?',
    'pass-the-parcel':
      'You control the music for musical chairs, and can see perfectly well who is next to a seat. The birthday girl has won nothing all day. Do you fix the last round?',
    'drum-kit':
      'Your nephew wants a drum kit more than anything on earth. His parents have not forbidden it, but only because it has not occurred to them. Is that what he unwraps?',
    'big-news':
      'You have wonderful news, and the whole family will be in one room only once this year: at your sister’s engagement party. Do you share it before the night is out?',
    'round-trip':
      'You unwrap a present from a friend and recognise the very candle that you gave her last year. Do you let her see that you know?',
    'cold-feet':
      'Ten minutes before the ceremony, the groom asks you, his oldest friend, whether he is making a mistake. You have always thought so. Do you tell him that?',
    'child-free':
      'Your invitations said no children, and several friends have paid for sitters. Now your sister says that she cannot come without her three. Do you make an exception?',
  },
};
