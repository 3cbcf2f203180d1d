import { type SentNight, withoutFacts, writeNightLink } from '../../../interchange/link/night';

/** What a QR code of 137 squares a side holds. A phone's camera reads that from another's screen at arm's length. */
const EASY_CODE = 1732;

/** What the largest QR code holds, which has 177 squares a side. */
const LARGEST_CODE = 2953;

export interface NightLinks {
  readonly link: string;
  /** What the QR code says: the link, a shorter one without the games' own statistics, or null if even that is too long. */
  readonly code: string | null;
}

/** Null for a night that is too large for a link. `address` is where the app is opened. */
export function nightLinks(sent: SentNight, address: string): NightLinks | null {
  const [whole, short] = [sent, withoutFacts(sent)].map((night) => {
    const route = writeNightLink(night);
    return route.ok ? address + route.value : null;
  });
  const link = whole ?? short;
  if (!link || !short) return null;
  if (link.length <= EASY_CODE) return { link, code: link };
  return { link, code: short.length <= LARGEST_CODE ? short : null };
}
