import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { IconButton } from '../../../ui/Button';
import { matchCount } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { matchesByPlayer } from '../statistics/standings';
import { Page, Paged } from './Page';
import { PlayerDialog } from './player-dialogs';

const ALPHABET = new Intl.Collator('en-GB');

export function PlayersPage({ ledger }: LedgerProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const played = matchesByPlayer(ledger.results);
  const players = ledger.players.toSorted((one, other) => ALPHABET.compare(one.name, other.name));
  const archived = players.filter((player) => player.archived);
  const row = ({ id }: Player): JSX.Element => (
    <a key={id} class="list-row player-row" href={ledger.link('player', id)}>
      <NameTag person={ledger.person(id)} /> <span class="small quiet">{matchCount(played.get(id) ?? 0)}</span>
    </a>
  );
  return (
    <Page
      ledger={ledger}
      title="Players"
      tools={!ledger.sample && <IconButton Icon={UserPlus} label="Add a player" onClick={() => setAdding(true)} />}
    >
      {players.length === 0 && (
        <p class="panel quiet">Everyone who is named in a match appears here. You can also add them now.</p>
      )}
      <Paged items={players.filter((player) => !player.archived)} more="More players">
        {row}
      </Paged>
      {archived.length > 0 && (
        <section class="stack">
          <h2 class="history-heading">Archived</h2>
          <Paged items={archived} more="More archived players">
            {row}
          </Paged>
        </section>
      )}
      {adding && <PlayerDialog ledger={ledger} onClose={() => setAdding(false)} />}
    </Page>
  );
}
