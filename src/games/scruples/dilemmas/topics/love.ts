import type { TopicInEnglish } from '../built-in';

export const LOVE: TopicInEnglish<'love'> = {
  name: 'Love',
  texts: {
    ring: 'The proposal was perfect. The ring, which your beloved designed personally, is hideous, and you are meant to wear it for life. Do you speak up?',
    'ex-reference':
      'Your ex’s new partner calls you without warning: “We’re getting engaged. Is there anything I should know?” There is. Do you share it?',
    'exam-breakup':
      'You have decided to end it. Your partner’s final exams are in seven weeks, and there is a romantic weekend booked in between. Can you act the part until then?',
    'escape-fund':
      'You are happily married, and everything is shared. Would you keep a secret account with just enough in it to leave?',
    'our-song':
      'Your partner adores “our song” and wants it for the first dance. It was also your song with somebody else. Does that need mentioning?',
    'staged-meeting':
      'Your spouse loves telling people how fate sat you together on a train. In fact you had studied the timetable for weeks. On your tenth anniversary, do you come clean?',
    snoring:
      'You sleep wonderfully in the spare room. Your partner, who snores, finds separate beds heartbreaking. Do you move across for good?',
    ghostwriter:
      'The messages that made you fall for someone turn out to have been written by their funnier roommate. In person they are kind and a bit quiet. Is there another date?',
    'old-flame':
      'The one who got away is in town for a single evening and suggests dinner. Your partner says, “Go, if you want to,” without looking up. Do you go?',
    'no-children':
      'You want children. The love of your life, after much thought, does not. You are thirty-four. Do you stay?',
    'in-laws':
      'You have split up, badly, but you still adore your ex’s mother and she still asks you to lunch. Your ex wants it to stop. Do you keep going?',
    'sleep-talk':
      'Your partner talks while asleep and, you discover, answers questions truthfully. There is one thing that you have always wondered. Do you whisper it?',
    'one-kiss':
      'Nine years ago, a month into the relationship, your partner kissed someone else. It never happened again. If you could choose, would you want to know?',
    prenup:
      'A week before the wedding, your much richer sweetheart slides a contract across the table: “It’s only to keep my parents quiet.” Do you sign?',
  },
};
