import { Parser } from 'saxen';
import { ok } from '../../engine/result';
import { MAX_MATCHES, MAX_PLAYERS, tooManyMatches, tooManyPlayers } from '../limits';
import { atPlay, type FileResult, type RefusedFile, refuseFile } from '../remarks';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlPlay {
  readonly attributes: Attributes;
  item?: Attributes;
  comments: string;
  readonly players: Attributes[];
}

/** The attributes of each page's `plays`, and every `play`. Pages may be joined end to end. */
export function parsePages(xml: string): FileResult<{ pages: Attributes[]; plays: XmlPlay[] }> {
  const pages: Attributes[] = [];
  const plays: XmlPlay[] = [];
  let play: XmlPlay | undefined;
  let inComments = false;
  let refusal: RefusedFile | undefined;
  const parser = new Parser();
  const stop = (cause: RefusedFile): void => {
    refusal ??= cause;
    parser.stop();
  };
  const addText = (text: string): void => {
    if (play && inComments) play.comments += text;
  };

  parser.on('openTag', (name, written, decode) => {
    const read = (): Attributes =>
      Object.fromEntries(Object.entries(written()).map(([key, text = '']) => [key, decode(text)]));
    if (name === 'plays') pages.push(read());
    else if (name === 'play') {
      play = { attributes: read(), comments: '', players: [] };
      if (plays.push(play) > MAX_MATCHES) stop(tooManyMatches());
    } else if (name === 'item' && play) play.item ??= read();
    else if (name === 'comments') inComments = true;
    else if (name === 'player' && play && play.players.push(read()) > MAX_PLAYERS)
      stop(tooManyPlayers(atPlay(plays.length)));
  });
  parser.on('closeTag', (name) => {
    if (name === 'comments') inComments = false;
    if (name === 'play') play = undefined;
  });
  parser.on('text', (text, decode) => addText(decode(text))).on('cdata', addText);
  parser.on('error', () => {
    const isWhole = /<\/plays>\s*$/.test(xml.slice(-1000));
    stop(refuseFile(isWhole ? 'broken-xml' : 'cut-off/xml', { where: atPlay(Math.max(1, plays.length)) }));
  });
  parser.parse(xml);
  return refusal ?? ok({ pages, plays });
}
