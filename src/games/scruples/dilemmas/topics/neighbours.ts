import type { TopicInEnglish } from '../built-in';

export const NEIGHBOURS: TopicInEnglish<'neighbours'> = {
  name: 'Neighbours',
  texts: {
    'wind-chimes':
      'Next door’s wind chimes have kept you awake since spring, and two polite notes have changed nothing. They are away, and you have a dab of glue. Do you use it?',
    'plum-tree':
      'Your neighbour never picks her plums and has refused to let you. Every year they rot. This year she is away and the ladder is right there. Is there going to be jam?',
    'snow-space':
      'Someone spent an hour digging a parking space out of the snow on your street, and left a chair in it. There is nowhere else for half a mile. Do you move the chair?',
    'fence-line':
      'An old plan shows that a strip of your neighbour’s garden is really yours. It is where he has grown his prize roses for thirty years, and just wide enough for the garage you need. Do you claim it?',
    trumpet:
      'The child upstairs has taken up the trumpet. Her father stops you on the stairs, glowing with pride: “I do hope she’s not bothering you?” Do you say that she is?',
    viewing:
      'A nice family viewing your house asks what the neighbours are like. The neighbours are why you are moving. Will “They keep themselves busy” do as your answer?',
    'tree-house':
      'The man next door, who once reported your shed to the town hall, has built his children a splendid tree house without permission. It looks straight into your kitchen. Do you report him?',
    'lonely-chat':
      'The lonely widower at number nine needs forty minutes for every hello. You can see him at his gate, and you are in no hurry. Do you go round the back way?',
    'spare-key':
      'You hold next door’s key for emergencies. They are abroad and out of reach, your oven has died, and twelve people are coming to dinner. Is this an emergency?',
    'street-lights':
      'Every house in your street puts up matching festive lights to raise money for the hospital. You find them ghastly, and yours is the only dark house. Do you give in?',
    'bin-night':
      'Your rubbish bin is overflowing. At midnight your neighbour’s is out in the street, half empty, and you know that he hates people using it. Does your bag go in?',
    shelter:
      'A night shelter that the town badly needs is planned for your street. It would knock a tenth off the value of your home. Would you speak for it at the meeting?',
    'thin-walls':
      'Through the wall you have heard every word of your neighbours’ private life for a year, the tender parts included. They have no idea. Do you let them know?',
    'served-time':
      'You learn that the gentle man who has moved in opposite spent twelve years in prison for armed robbery. Your neighbour is about to give him her spare key. Do you warn her about him?',
  },
};
