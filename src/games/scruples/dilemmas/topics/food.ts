import type { TopicInEnglish } from '../built-in';

export const FOOD: TopicInEnglish<'food'> = {
  name: 'Food and drink',
  texts: {
    salt: 'Your host has cooked all day, and watches proudly as you take the first mouthful. It badly needs salt, and there is none on the table. Do you ask for some?',
    'shop-pie':
      'The pie that you brought to the street party came from a shop. It has just won first prize, and people are clapping. Do you go up and collect?',
    'rival-bakery':
      'You have bought your bread from the same baker for ten years, and he is only just getting by. A far better bakery opens directly opposite his window. Do you cross the road?',
    'signature-dish':
      'Eleven years ago you politely praised your aunt’s fish jelly. She has made it specially for you on every visit since. Will you ever tell her?',
    'six-buns':
      'There are six cinnamon buns left, and you came for six, one each for the people at home. The small boy behind you has been talking about his bun for the whole queue. Do you still buy all six?',
    'empty-restaurant':
      'You have sat down in an empty restaurant, and the delighted owner has lit a candle and fetched his wife. Then you see the prices. Do you get up and leave?',
    'chilli-trap':
      'Somebody keeps stealing your lunch from the shared fridge. Would you leave them a sandwich loaded with the hottest chilli on sale?',
    'hidden-mushrooms':
      'Your friend claims to loathe mushrooms, though he has never tried one and is not allergic. Chopped finely, they make your sauce. Do they go in?',
    'honoured-guest':
      'A family who have very little have cooked you their great delicacy, and are watching with shining eyes. It is guinea pig. You had one called Nibbles. Do you eat up?',
    'cinema-picnic':
      'The town’s last little cinema survives on what it makes from snacks, and says so on the door. Its prices are absurd. Do you smuggle in your own?',
    'wrong-dish':
      'The waiter, on his first night and close to tears, brings you the wrong meal. It is one you do not much like, and his manager is watching. Do you send it back?',
    'name-the-lamb':
      'You raised a lamb for the table, as you always said you would. Unfortunately you also named it. The day has come. Do you stick to the plan?',
    decanter:
      'Your father-in-law, a tremendous wine snob, is coming to dinner. Would you pour the cheapest red in the shop into a grand bottle and ask what he thinks?',
    decaf:
      'You run a café, it is nearly closing time and the real coffee has run out. A rude customer demands a double espresso. Does he get decaf without a word?',
  },
};
