import type { TopicInEnglish } from '../built-in';

export const ARTS: TopicInEnglish<'arts'> = {
  name: 'Art and fame',
  texts: {
    'in-the-novel':
      'Your friend’s novel has a vain, tiresome character who is unmistakably you. It is the best thing in the book, and goes to the printer on Monday. Do you ask for changes?',
    'upside-down':
      'Your painting wins a big prize, and the judges rave about its daring. They have hung it upside down. Do you leave it that way?',
    mime: 'You have the worst voice in the choir, and love singing more than anyone. Before the contest, the conductor asks you to mouth the words. Do you sing anyway?',
    drummer:
      'A record company wants your band, but not your drummer, who started it and whose garage you have used for eight years. There will be no second offer. Do you sign without him?',
    'fluffed-line':
      'You wrote the village play. On the first night an actor forgets your favourite speech and invents a better one, which the newspaper quotes as yours. Do you write in to correct it?',
    interval:
      'Your friend’s one-man show is three hours long, and you are one of seven in the audience. The lights are too bright for him to see who is there. Do you come back after the interval?',
    'hero-at-lunch':
      'Your lifelong hero is at the next table, having a quiet lunch with her children. You will never get another chance. Do you go over?',
    'dream-tune':
      'Your song is a hit. One day you realise where the tune came from: an old street musician you used to pass every morning. He has not noticed. Do you give him half?',
    mural:
      'Overnight a famous street artist paints your garden wall, and the whole town loves it. A collector offers you a fortune to cart the wall away. Do you let it go?',
    'standing-ovation':
      'All around you, people are rising to their feet for a performance that you thought was poor. The cast can see you. Do you stay in your seat?',
    'fake-master':
      'The village church’s treasured old painting brings in the visitors who keep its roof on. Cleaning it, you find proof that it is a copy. Do you make that known?',
    memoir:
      'The chapter that sold your memoir is about your mother’s drinking, and there is no book without it. Every word is true. Ten years sober, she asks you not to. Do you publish it regardless?',
    'fallen-idol':
      'The singer whose records got you through your worst year turns out to have done something unforgivable. Alone in the car, do you still play them?',
    'reality-villain':
      'A television show offers you two years’ pay to appear, and is frank that you will be edited into the villain. Your friends would know better. Are you in?',
  },
};
