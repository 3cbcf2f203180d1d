import type { TopicInEnglish } from '../built-in';

export const ANIMALS: TopicInEnglish<'animals'> = {
  name: 'Animals',
  texts: {
    'two-homes':
      'A cat has been calling on you daily for a year, and clearly prefers you. It belongs to a busy family three doors down. Do you start buying cat food?',
    'first-owner':
      'Two years after you adopted a stray dog, a boy knocks at the door with photographs. It is certainly his dog. Do you give it back?',
    duckling:
      'On a nature reserve, you see a heron creeping up on a line of ducklings. The heron has chicks to feed too. Do you clap your hands?',
    parrot:
      'You inherit a parrot that bites, screams at dawn and may live another forty years. It loves only you, and you promised your uncle that you would keep it. Do you find it another home?',
    'vet-bill':
      'An operation would give your elderly cat about one more good year. It costs exactly what you have saved for the family holiday. Does the cat get it?',
    mouse:
      'The humane trap has caught the same mouse four times, and it is starting to look pleased to see you. Now there are droppings in the cereal. Do you buy the other kind of trap?',
    'bath-spider':
      'You rent out your spare room, and tonight’s guest is terrified of spiders. A huge, harmless one has just run behind the bed, where you cannot get at it. Do you warn her?',
    'lonely-dog':
      'The dog next door is fed and healthy, but has never once been taken for a walk. It escapes and turns up at your friend’s farm, overjoyed. Do you tell the owner where it is?',
    swallows:
      'The builders can come this week or next year. Swallows have just started a nest, no eggs yet, exactly where your new bedroom is to go. Do the builders come?',
    'indoor-cat':
      'Your cat sits at the window all day, crying to be let out. Outside are a busy road and a garden full of songbirds. Do you open the door?',
    'cloned-dog':
      'For the price of a small car, a laboratory will make you an exact copy of the best dog you ever had. Supposing that you had the money, would you order the puppy?',
    'dolphin-show':
      'You disapprove of dolphin shows. Your niece, who has had a rotten year, has won two tickets to one and has chosen you to take her. Will you?',
    'guilty-cat':
      'There are posters all down the street for a little girl’s missing canary. You know exactly what happened, because your cat brought it in. Do you knock on her door?',
    'one-bite':
      'Your gentle old dog has bitten a visiting toddler, who had pulled its ear. It took three stitches. You have a baby due in spring. Do you keep the dog?',
  },
};
