import type { TopicInEnglish } from '../built-in';

export const MONEY: TopicInEnglish<'money'> = {
  name: 'Money',
  texts: {
    'equal-shares':
      'One of your two grown children is a banker, and the other a nurse who will never own a home. They are equally good to you. Does your will leave more to the nurse?',
    syndicate:
      'For six years Len paid into your lottery club every week. The one week that he forgot, you all won. A share for Len would cost you a year’s wages. Do you vote him in?',
    'debtor-holiday':
      'The friend who owes you a month’s rent, and “still can’t quite pay”, posts a picture from a ski lift. Do you bring up the money before she is home?',
    'childhood-bet':
      'At twelve you bet a friend a month’s wages that you would be married by forty. You both signed. You have lost, and he has kept the paper and is not laughing. Do you pay?',
    'shoe-shop':
      'The owner of a little shoe shop spends forty minutes finding your perfect fit. Your phone shows the same pair online for a third less. Do you buy them from her?',
    'higher-offer':
      'You have agreed to sell your apartment to a young couple, who have already measured for curtains. Nothing is signed. A landlord offers a tenth more. Does the landlord get it?',
    'secret-rich': 'Overnight you become very rich indeed. Could you keep it from every one of your friends for good?',
    'charity-match':
      'A company that you despise will give a large sum to your favourite charity, if you appear in its advertising, smiling, on the side of every bus. Do you pose?',
    'fund-surplus':
      'Your neighbours collected money for you when your bicycle was stolen, and you bought a better one. Then the police bring back the old one. Do you return everyone’s money?',
    'rich-friend':
      'Your very wealthy friend always pays, loves paying and picks places that you could never afford. It has been three years. Do you go on letting her?',
    haggle:
      'At a market far from home, you have talked a weaver down to a fair price. You can tell that she would go lower, and bargaining is expected. Do you try once more?',
    guarantor:
      'Your brother has had two businesses fail, and the third idea is actually good. The bank will lend if you pledge half your savings. Do you sign for him?',
    'dirty-legacy':
      'An aunt leaves you a fortune, made by renting damp rooms to people with no choice. It was all legal. Do you keep it all?',
    'flatmate-landlord':
      'You secretly own the apartment that you share. Your roommate, now a close friend, pays a fair rent and loves grumbling with you about the landlord. Do you reveal yourself?',
  },
};
