import type { TopicInEnglish } from '../built-in';

export const HEALTH: TopicInEnglish<'health'> = {
  name: 'Life and death',
  texts: {
    sniffle:
      'You wake with a heavy cold on the morning of a concert that you have waited two years for. The seats are very close together. Do you go?',
    'miracle-drops':
      'Your aunt spends a fifth of her pension on miracle drops. They are plain water, and you can prove it. She has not felt so well in years. Do you show her the proof?',
    'strange-mole':
      'In the queue at the swimming pool, you notice a mole on a stranger’s back that looks wrong to you. You are no doctor. Do you tap him on the shoulder?',
    'grans-eclair':
      'Your grandmother is eighty-four, her doctor has forbidden cake, and your mother is worn out with enforcing it. She asks you to smuggle in an éclair every Sunday. Will you be her supplier?',
    'car-keys':
      'Your father’s driving has become alarming, though he has hit nothing yet. The car is his only way to see his friends. Would you report him to the authorities behind his back?',
    'gene-test':
      'A simple test would show whether you will get the incurable illness that runs in your family. The odds are even. Do you find out?',
    kidney:
      'A cousin you have never liked needs a kidney, and you are the only match in the family. The doctor offers to tell everyone that you were not. Do you take the way out?',
    'where-is-he':
      'Your mother, who has dementia, keeps asking when your late father will be home. Your sister, who does all the caring, has made a rule that nobody lies to her. Alone with her, do you say “Soon”?',
    ashes:
      'Your father wanted his ashes scattered at sea. Your mother cannot bear to part with them, and would never know if the urn held sand. Do you make the exchange?',
    'bad-scan':
      'You get a very bad diagnosis three weeks before your daughter’s wedding. She asks why you are so quiet, and makes you promise that nothing is wrong. Do you promise?',
    'deathbed-faith':
      'Your dying grandmother asks you to swear that you will bring your children up in her faith. You have no intention of it. Do you give her your word?',
    'second-family':
      'At your uncle’s funeral, a woman nobody knows asks you quietly whether she may sit at the back. She loved him for twenty years. Your aunt is in the front row. Do you show her in?',
    'pull-strings':
      'Your mother faces a year’s painful wait for a new hip. A surgeon who owes you a favour could slide her to the top of the list. Do you make the call?',
    'no-funeral':
      'Your friend was very clear that he wanted no funeral and no fuss. His other friends are lost without one, and look to you. Do you hold it?',
  },
};
