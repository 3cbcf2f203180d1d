import type { TopicInEnglish } from '../built-in';

export const SCHOOL: TopicInEnglish<'school'> = {
  name: 'School',
  texts: {
    'same-paper':
      'The practice paper that your tutor gave you turns out, by pure luck, to be the real exam, word for word. Do you put your hand up?',
    'group-project':
      'One member of your group did nothing at all, and you know that things are bad at home. The teacher asks each of you privately whether the work was shared. Do you say that it was?',
    'class-detention':
      'The whole class loses its trip unless someone says who let the frog out. You know who. He is not your friend, and he is not going to own up. Do you name him?',
    'one-mark':
      'You are grading exams. The hardest-working pupil you have ever taught is one point short of a place at university. Do you go looking for a point?',
    'teacher-wrong':
      'A nervous new teacher gets a fact wrong while the inspector is sitting at the back. The class is copying it down. Do you correct her there and then?',
    'lead-role':
      'You have been given the lead in the school play, and your best friend, who wanted it far more, is your understudy. Her grandparents are flying in for Friday. Do you have a sore throat on Friday?',
    'term-time':
      'The trip of a lifetime costs half as much outside the school holidays. The school excuses only illness. Do your children come down with something?',
    'own-vote':
      'You and a friend are the only candidates for class president, and you honestly think that she would be better at it. Do you vote for yourself?',
    reunion:
      'At your school reunion, a frail old teacher tells you that you were the pupil she was proudest of. She is plainly thinking of somebody else, who is across the room. Do you fetch him?',
    'sports-day':
      'As head of a school, you can abolish winners at its yearly races. The slow runners dread it, but for a few others it is the one day they shine. Do the medals go?',
    'old-bully':
      'The person who made your schooldays miserable writes, twenty years on, to ask for forgiveness. It seems sincere, and you feel none. Do you write back that all is forgiven?',
    'skip-a-year':
      'Your daughter is terribly bored in class and perfectly happy in the playground. The school offers to move her up a year, away from her friends. Do you agree?',
    'library-book':
      'You find a school library book that you borrowed twenty-five years ago. It has become rare, and would pay for a holiday. The school has long since written it off. Do you sell?',
    'essay-trade':
      'You are broke, and a rich student offers you three months’ rent to write one essay. His subject is art history, so nobody will die of it. Do you start typing?',
  },
};
