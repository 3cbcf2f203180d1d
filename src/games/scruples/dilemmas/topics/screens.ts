import type { TopicInEnglish } from '../built-in';

export const SCREENS: TopicInEnglish<'screens'> = {
  name: 'Phones and screens',
  texts: {
    'next-episode':
      'You promised to watch the last episode together, and then watched it alone. Tonight you are both on the sofa. Do you act surprised?',
    'wrong-chat':
      'You are added by mistake to a group chat whose name is your name followed by three exclamation marks. Nobody has noticed yet. Do you scroll up?',
    'group-photo':
      'It is the best photograph ever taken of you. Beside you, your friend appears to be sneezing, and cannot be cropped out. Does it go online?',
    'machine-speech':
      'The speech that made your sister cry with joy was written by a computer in four seconds. She wants to frame it, and asks how you found the words. Does she get the truth?',
    'viral-toddler':
      'A video of your little boy in a tremendous sulk could earn enough to pay for his education. It would also follow him for life. Do you post it?',
    'five-stars':
      'Your friend’s new café is, frankly, a three. She asks you for a five-star review, as all her rivals’ friends have done for them. Does she get all five?',
    tracker:
      'Your family wants everyone’s location shared on a map, all day, “just for safety”. You have nothing to hide, and your mother would sleep better. Do you switch it on?',
    'old-password':
      'You still have the streaming password of a roommate who moved out four years ago. It costs him nothing extra, and he has clearly forgotten. Are you watching tonight?',
    streak:
      'Your friend is having a week in hospital and will lose a thousand-day streak in her language app. She would never cheat, but you know her password. Do you do her lessons?',
    'voice-messages':
      'Your kindest friend sends ten-minute voice messages, daily. An app can boil each one down to two lines, and she would never know. Do you stop listening?',
    'grandads-news':
      'Your grandfather believes everything his phone shows him, and it is making him angry and frightened. While fixing it, you could secretly block the worst. Would you?',
    'voice-of-the-dead':
      'From old messages, an app can make a voice that chats exactly like someone you have lost. The first call is free. Do you dial?',
    'old-post':
      'The rival for the job you want posted something vile at seventeen. She is thirty now and seems decent. Nobody else has found it. Does the link reach the interviewers?',
    'dating-age':
      'After a year without a single date, you learn that taking four years off your age would triple your matches. You could own up over the first drink. Do you edit the profile?',
  },
};
