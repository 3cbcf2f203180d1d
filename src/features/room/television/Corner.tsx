import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Guest } from '../../../net/guest/guest';
import type { Attendee } from '../../../net/protocol/room-state';
import { appAddress, findRelay, invitationTo } from '../../../net/relay-address';
import { Avatar } from '../../../ui/Avatar';
import { useLoaded } from '../../../ui/Lazy';
import { QrCode } from '../../../ui/QrCode';
import { isolated, listOf } from '../../../ui/words';
import { seatingFrom } from '../view-wording';
import { formatCode } from '../wording';

/** Who is here, and how a latecomer joins. */
export function Corner({ guest }: { readonly guest: Guest }): JSX.Element {
  const { room, relay } = guest.session.value;
  const { code, people = [] } = guest.room.value ?? {};
  const found = useLoaded(() => findRelay(relay), relay);
  const { link, shortAddress } = invitationTo(room, found?.ok ? found.value : { url: relay }, appAddress());
  return (
    <section class="television-corner" aria-label={t`Room`}>
      {people.length > 0 && <Here people={people} />}
      {code && (
        <p>
          <span class="quiet">{t`Join at ${{ address: shortAddress }}`}</span> <b class="display">{formatCode(code)}</b>
        </p>
      )}
      <QrCode text={link} label={t`QR code to join`} />
    </section>
  );
}

/** A face for each person. It is faint while their phone is away. */
function Here({ people }: { readonly people: readonly Attendee[] }): JSX.Element {
  const { person } = seatingFrom([...people]);
  return (
    <div
      class="television-here"
      role="img"
      aria-label={t`Here: ${{ names: listOf(people.map(({ name }) => isolated(name))) }}`}
    >
      {people.map(({ phone }, at) => (
        <span key={at} data-phone={phone}>
          <Avatar person={person(at)} />
        </span>
      ))}
    </div>
  );
}
