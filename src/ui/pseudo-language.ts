import type { Messages } from '@lingui/core';

type Message = Messages[string];

export const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';
const GROWTH = 1.4;

/** English with no plain Latin letter left, and 40% longer, so that tests can find untranslated and clipped text. */
export function pseudoMessages(english: Messages): Messages {
  return Object.fromEntries(Object.entries(english).map(([id, message]) => [id, pseudoMessage(message)]));
}

/** A compiled message is text, or a list of text and values. A plural or a choice holds further messages. */
function pseudoMessage(message: Message): Message {
  if (typeof message === 'string') return pseudoText(message);
  return message.map((token) => {
    if (typeof token === 'string') return pseudoText(token);
    const [name, type, forms] = token;
    if (!(forms instanceof Object)) return token;
    const changed = Object.entries(forms).map(([form, text]) => [
      form,
      typeof text === 'string' || Array.isArray(text) ? pseudoMessage(text) : text,
    ]);
    return [name, type, Object.fromEntries(changed)];
  });
}

/** Words grow by repeating letters, evenly through the text. Tags such as `<b>` stay as they are. */
export function pseudoText(text: string): string {
  let owed = 0.5;
  return text.replace(/<\/?\w+\/?>|[^<]/g, (character) => {
    if (character.length > 1) return character;
    owed += GROWTH - 1;
    const accented = ACCENTED[PLAIN.indexOf(character)];
    if (!accented) return character;
    const repeats = Math.floor(owed);
    owed -= repeats;
    return accented.repeat(1 + repeats);
  });
}
