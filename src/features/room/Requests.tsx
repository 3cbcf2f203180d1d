import { plural, t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameKey } from '../../engine/text';
import type { Room } from '../../net/host/current-room';
import type { Host } from '../../net/host/host';
import type { JoinRequest } from '../../net/host/requests';
import { Button, IconButton } from '../../ui/Button';
import { describeRequest } from './presence';

/** The phones that wait to be let in. The list scrolls into view as it grows. */
export function Requests({ room }: { readonly room: Room }): JSX.Element | null {
  const { host } = room;
  const requests = host.admissions.requests.value;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.scrollIntoView({ block: 'nearest' }), [requests.length]);
  if (requests.length === 0) return null;
  return (
    <ul ref={list} class="room-rows" aria-label={t`Waiting to be let in`}>
      {requests.map((request) => (
        <li key={request.connection} class="room-request">
          <p>{describeRequest(room, request)}</p>
          <Button kind="primary" onClick={() => host.admissions.letIn(request)}>
            {t`Let in`}
          </Button>
          <IconButton Icon={X} label={t`Do not let in`} onClick={() => host.refuseRequest(request)} />
        </li>
      ))}
    </ul>
  );
}

/** Those that one tap may let in together: new phones that ask for what no other phone has, or asks for. */
export function uncontestedRequests(host: Host): JoinRequest[] {
  const requests = host.admissions.requests.value;
  const wanted = ({ player, requestedSeat, name }: JoinRequest): unknown =>
    player ?? requestedSeat ?? nameKey(name ?? '');
  const hasRival = (request: JoinRequest): boolean =>
    request.requestedSeat !== 'watcher' &&
    requests.some((other) => other !== request && wanted(other) === wanted(request));
  return requests.filter((request) => !request.phone && !request.taken && !hasRival(request));
}

export function LetAllIn({ host }: { readonly host: Host }): JSX.Element {
  const requests = uncontestedRequests(host);
  return (
    <Button kind="primary" onClick={() => requests.forEach(host.admissions.letIn, host.admissions)}>
      {plural({ phones: requests.length }, { one: 'Let in # phone', other: 'Let in # phones' })}
    </Button>
  );
}
