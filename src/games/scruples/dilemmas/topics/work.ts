import type { TopicInEnglish } from '../built-in';

export const WORK: TopicInEnglish<'work'> = {
  name: 'Work',
  texts: {
    automated:
      'You have secretly taught your computer to do your whole week’s work by Monday lunchtime. Your boss is delighted with you. Do you own up?',
    'glowing-reference':
      'The most useless colleague you have ever had is applying to a rival firm and needs a reference. A warm one would take him off your hands for ever. Is it warm?',
    'wrong-name':
      'The head of the company has called you Sam for two years, thinks the world of Sam and is about to promote Sam. You are not Sam. Is this the moment to say so?',
    'accepted-offer':
      'On Friday you shook hands on a job with a tiny firm, which then turned its other candidates away. On Monday your dream employer calls. Do you go back on the handshake?',
    payroll:
      'The list of everyone’s salaries is lying face down on the office printer. You suspect that you are underpaid. Nobody is about. Do you turn it over?',
    'pay-cut':
      'Either everyone takes a fifth less pay or three people lose their jobs. You would not be one of the three, and the ballot is secret. Do you vote for the cut?',
    plumber:
      'You are a plumber, called out at midnight by a mortified young couple in their first home. The repair takes one twist of a tap and eleven seconds. Do you charge the emergency fee?',
    apprentice:
      'Your apprentice’s first big mistake will probably get her fired. If it were yours, it would only cost you this year’s bonus. Do you say that it was yours?',
    'holiday-shift':
      'It is your turn to have the holidays off, and you plan to spend them alone on the sofa. A colleague with small children asks to swap, as she did last year. Do you refuse?',
    'leaving-speech':
      'You are to give the farewell speech for a boss who made everybody miserable. His proud family are in the front row. Will you say that he will be missed?',
    'sinking-ship':
      'You know that your firm is unlikely to last the year, but it has no chance at all without a good engineer. The perfect one, who has a safe job, asks whether she should join. Do you encourage her?',
    'betting-firm':
      'An online casino offers to triple your salary. The work is legal and interesting, and consists of keeping people playing a little longer. Do you take the job?',
    'fake-degree':
      'The best nurse on your ward, twenty years in the job, confides that she never passed her final exam and forged the certificate. Do you report her?',
    picket:
      'You voted against the strike and lost. You cannot afford a month without pay, and your friends are standing at the gate. Do you walk past them?',
  },
};
