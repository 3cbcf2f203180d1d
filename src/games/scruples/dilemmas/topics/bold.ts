import type { TopicInEnglish } from '../built-in';

export const BOLD: TopicInEnglish<'bold'> = {
  name: 'Bold',
  texts: {
    'table-speech':
      'Somebody at this table asks you to speak at their wedding. You give the marriage three years at most. Do you accept?',
    'table-loan':
      'The player on your left needs six months of your pay by Friday, cannot say why, and swears that you will get it back. Do you transfer it?',
    'table-guardian':
      'If you died tomorrow, the player on your right would raise your children, unless you signed a paper today. Do you sign it?',
    'table-business':
      'You could start your dream company, but only as an equal partner with the person opposite you. Would you risk your house on that?',
    'table-search':
      'Everyone here will read your search history from the past year, aloud, and you get three months’ salary. Is it a deal?',
    'table-ranking':
      'A machine can show how everyone at this table ranks everyone else, from most liked to least. All of you would see it. Do you switch it on?',
    'table-ex':
      'Somebody here asks for your blessing to date the ex who broke your heart. They will go ahead either way. Do you give it, and smile?',
    'table-boss':
      'The one who is reading this card applies to work under you, is fairly good, and really needs the money. A stranger is slightly better. Do you hire your friend?',
    'table-diary':
      'You are alone in the home of whoever is asking you this. Their diary lies open, and you can see your name. Do you read the page?',
    'table-police':
      'You are nearly sure that the driver who dented six cars and fled last night is sitting at this table. The police ask if you know anything. Do you give a name?',
    'hotel-lobby':
      'Far from home, you see your best friend’s husband checking into a hotel with another woman. He sees you too, and says that it ends tonight. Does she hear of it from you?',
    'free-pass':
      'For your fortieth birthday, your partner offers you one night with anyone you like, no questions asked, and seems to mean it. Do you keep the offer open?',
    'open-marriage':
      'After fifteen good years, your spouse would like to see other people as well as you, and will stay whatever you answer. Do you agree to try?',
    'work-crush':
      'You have fallen quietly in love with a colleague. Nothing has happened and nothing will. Your partner asks why you have been so cheerful. Do you explain?',
    'unlocked-phone':
      'Your partner has started smiling at messages and turning the screen away. Now they are in the shower and the phone is unlocked. Do you look?',
    'loyalty-test':
      'For a small fee, an agency will send somebody gorgeous to flirt with your partner and write you a report. Would you order one?',
    'old-photos':
      'Your partner asks whether you still have the private pictures that an old lover sent you. You had forgotten, but you do. Are you honest about it?',
    'second-choice':
      'You married your spouse because the person you really wanted said no. It has been a very happy life. Asked directly at seventy, do you admit it?',
    'best-ever':
      'Late at night, the person you are going to marry asks whether they are the best lover you have had. They are third. Do you award them first place?',
    'marry-money':
      'Somebody kind, funny and enormously rich proposes. You are fond of them and will never be more than that, and they have not noticed. Do you say yes?',
    'paper-marriage':
      'A good friend will be deported next month unless somebody marries them. You are single, and it means two years of lying to officials. Do you set a date?',
    'not-yours':
      'A blood test shows that your brother cannot be the father of his ten-year-old. Only you have understood the result. Do you ever tell him?',
    'donor-friend':
      'Close friends cannot have a baby and ask you to be the donor. The child would grow up two streets away and never be told. Will you do it?',
    'regret-children':
      'Your pregnant friend asks whether, knowing all that you know, you would have children again. You love yours, and you would not. Do you say so?',
    'not-in-love':
      'You stopped loving your spouse years ago, and home is calm and friendly. The youngest leaves school in six years. Do you wait until then?',
    'wedding-eve':
      'On the night before your sister’s wedding, the groom, very drunk, tries to kiss you. In the morning he remembers nothing. Do you tell her before the ceremony?',
    'friends-parent':
      'You have met somebody wonderful, twenty years older, and then learn that it is a close friend’s divorced parent. Is there a third date?',
    'affair-over':
      'Your only affair ended eleven years ago and nobody knows. Your spouse, who is dying, thanks you for a lifetime of honesty. Do you stay silent?',
    'married-lover':
      'Six months into the happiest romance of your life, you learn that they are married, miserably, and “about to leave”. Do you give them until summer?',
    'body-changed':
      'Your partner has changed a lot, and you no longer find them attractive. They have guessed, and ask you to swear that it is not so. Do you swear?',
    'better-parent':
      'A couple you love are divorcing, and each has asked you to tell the court that they are the better parent. You do have an opinion. Will you testify?',
    'hidden-debt':
      'You lost the family’s savings on a stupid investment. With three years of secret overtime you could put it all back. Do you hide it?',
    'take-the-points':
      'Your partner was caught speeding and will lose their licence, and with it their job. The photograph is blurred. Do you claim that you were driving?',
    'son-at-door':
      'Your grown son comes home at three in the morning, shaking. He has hit a cyclist, who will recover, and nobody saw the car. Do you turn him in?',
    'newer-will':
      'Clearing your aunt’s desk, you find a later will that leaves your share to a preacher she met in her last month. There is no other copy. Does it reach the lawyer?',
    'bank-error':
      'A bank that once treated you shamefully pays ten years’ salary into your account by mistake. Eighteen months later it has not noticed. Do you begin to spend?',
    'cash-wall':
      'Inside a wall of your new house is a fortune in banknotes. The widow who sold it to you is poor, and never knew what her husband did for a living. Does she get any?',
    'insurance-extra':
      'Burglars have taken your things, and the insurer will pay only half of what they were worth. Does a camera that you never owned join the list?',
    'sell-secret':
      'A newspaper offers you the price of a house for one true, humiliating story about an old friend who became famous and dropped you. Do you talk?',
    'boss-affair':
      'You know about your boss’s affair, and your boss knows that you know. Your pay review is tomorrow. Do you ask for much more than usual?',
    'fire-friend':
      'You have been told in confidence that your closest friend at work will be dismissed next month. Tomorrow she signs for a huge mortgage. Do you break the confidence?',
    'stolen-idea':
      'The idea that made your career came from a trainee, who left long ago and now drives a taxi. One evening you get into it. Do you bring the subject up?',
    whistle:
      'Your employer is cheating its customers out of a little each. Exposing it would close the only factory in your home town. Do you send the files?',
    'drunk-surgeon':
      'Your oldest friend is a surgeon, and you have twice smelled drink on her before work. She says that it is under control. Do you call the hospital?',
    'keys-in-hand':
      'Your friend has had five drinks, insists on driving home and is bigger than you. He pulls away. Do you give the police his number plate?',
    'last-loan':
      'Your sister, an addict, is on the doorstep in the snow asking for money. The counsellor told you never to give her any. Do you reach for your wallet?',
    'holiday-pill':
      'At a festival, all of your most sensible friends are about to try an illegal pill, which has been tested and is pure. There is one left. Do you join them?',
    'sober-secret':
      'After eight proud years without alcohol, you had one glass, alone, and stopped. Tonight your family is giving a party for your ninth year. Do you let them?',
    'help-to-die':
      'Your father, clear-headed and in pain that will only get worse, asks you to travel with him to a clinic abroad where he can die. Your mother begs you not to. Do you book the tickets?',
    'no-visit':
      'The parent who made your childhood miserable is dying, has never apologised, and is asking for you. Do you go to the hospital?',
    'stay-after-crash':
      'Four months into a promising romance, an accident leaves them needing daily care for life. They tell you that you are free to go. Do you stay?',
    relief:
      'When your demanding mother finally died, what you felt was relief. A year later your grieving sister asks if you miss her too. Does she get the real answer?',
    'least-favourite':
      'One of your three children is much harder for you to like. At twenty-five, calmly, that child asks if it was so. Do you confirm it?',
    'friend-breakup':
      'Your friend of thirty years has done nothing wrong. You are simply bored, every single time. She asks why you keep cancelling. Do you give the reason?',
    'awful-partner':
      'Your friend has left a partner you always loathed, and you have spent an hour saying why. Now they are back together, and the partner asks if it is true. Do you stand by it?',
    'secret-glad':
      'Your most successful friend has lost everything, and a small part of you is delighted. Would you admit that to your partner?',
    'bad-mother':
      'You think that your dearest friend is slowly ruining her child, though nothing she does is against the law. Saying so may end the friendship. Is it worth it?',
    'revenge-file':
      'The ex who ruined you has been hiding income from the tax office, and you still have the proof. It would be completely anonymous. Do you post the envelope?',
    'fresh-start':
      'You could vanish tomorrow into a comfortable new life, with a new name, and everyone would be told that you were safe. Are you tempted?',
    'one-death':
      'Press a button, and the worst person you have ever known personally dies peacefully tonight. Nobody could ever trace it. Do you press it?',
  },
};
