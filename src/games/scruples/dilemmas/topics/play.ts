import type { TopicInEnglish } from '../built-in';

export const PLAY: TopicInEnglish<'play'> = {
  name: 'Sport and games',
  texts: {
    'grandpa-chess':
      'Your grandfather taught you chess and never once let you win. He is slower now, and has lost nine games running. Do you let him win the tenth?',
    'unlucky-uncle':
      'Your team has lost every match that your uncle has ever come to: nineteen in a row. You are not superstitious. You have a spare ticket for the final, and he is free. Do you invite him?',
    bench:
      'You coach a team of nine-year-olds and promised that everyone would play. It is the final, the scores are level, and the one child who has not been on is hopeless. Does he go on?',
    'wrong-turn':
      'The runner who has led you for the whole race takes a wrong turn near the finish. Knowing the course is part of the sport, and you have never won anything. Do you call her back?',
    'seen-cards':
      'Your opponent keeps holding his cards where you can see them. You have warned him twice already. Do you start using what you see?',
    crossword:
      'Your roommate has been stuck on the last clue of a prize crossword for three days, and refuses all help. You know the answer. Would you work the word into conversation?',
    'fourteen-nil':
      'Your team is winning by fourteen goals against children half your size, with half an hour to go. Their coach has asked for no pity. Do you keep scoring?',
    'board-game-pact':
      'You swore a solemn alliance with your nine-year-old niece in a board game. Betraying her now would win it, and the rules encourage that sort of thing. Do you strike?',
    'final-ticket':
      'Your team reaches its first final ever, and you have a ticket. It falls on the day of your cousin’s wedding, to which you have said yes. Are you at the match?',
    jigsaw:
      'Your family has spent all week on a huge jigsaw and has gone to bed with twelve pieces left. You cannot sleep. Do you put in eleven of them?',
    marathon:
      'You are on course for your best marathon ever when your training partner of five years pulls up with cramp, a mile from home. He will have to walk. Do you walk in with him?',
    'bad-knee':
      'In the club tennis final, you notice that your opponent, a dear friend, has hurt her knee and cannot run forwards. Is it drop shots from now on?',
    'rule-book':
      'Three hours into a game, and winning, you realise that you taught everyone one rule wrongly, in a way that has happened to suit you. Do you announce it?',
    'poker-night':
      'A friend who has had a few drinks loses a month’s pay to you at poker, fair and square. He would certainly have collected from you. Do you collect?',
  },
};
