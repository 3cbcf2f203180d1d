import { t } from '@lingui/core/macro';
import { Camera as CameraIcon, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { appAddress } from '../../../net/relay-address';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { Screen } from '../../../ui/Screen';
import { useServices } from '../../../ui/services';
import { describeFault } from '../wording';
import { Camera, type CameraFailure, hasCamera, isCameraAllowed } from './Camera';
import { routeIn } from './route-in';

/** `#/groups/scan`: takes a night, an invitation or a room's code from the camera, a picture or pasted text. */
export function ScanPage(): JSX.Element {
  const { replace } = useServices();
  const [filming, setFilming] = useState(false);
  const [pasted, setPasted] = useState('');
  const [scanTrouble, setScanTrouble] = useState<string>();
  const [pasteTrouble, setPasteTrouble] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void isCameraAllowed().then((allowed) => allowed && setFilming(true)), []);

  function open(text: string, refuse: (message: string) => void): void {
    const route = routeIn(text, appAddress());
    if (route.ok) replace(route.value);
    else refuse(describeFault(route.reason));
  }

  async function scanPicture(file: File): Promise<void> {
    setScanTrouble(undefined);
    try {
      const text = await (await import('./read-code')).readPicture(file);
      if (text !== null) open(text, setScanTrouble);
      else setScanTrouble(t`No QR code could be read in that picture. Try a sharper one, with the whole code in view.`);
    } catch {
      setScanTrouble(t`That file could not be opened as a picture.`);
    }
  }

  function stopFilming(failure: CameraFailure): void {
    setFilming(false);
    setScanTrouble(
      failure === 'not-allowed'
        ? t`Tableside may not use the camera. Allow it in the browser’s settings, or choose a picture of the code.`
        : t`The camera is not available. Choose a picture of the code instead.`,
    );
  }

  return (
    <Screen
      title={t`Scan or paste`}
      back="#/"
      actions={
        pasted.trim() && (
          <Button kind="primary" onClick={() => open(pasted, setPasteTrouble)}>
            {t`Open the link`}
          </Button>
        )
      }
    >
      <p class="quiet">{t`A room’s code, an invitation, or a night that a friend sent.`}</p>
      {filming && <Camera onRead={(text) => open(text, setScanTrouble)} onFailure={stopFilming} />}
      {!filming && hasCamera() && (
        <Button
          kind={pasted.trim() ? 'key' : 'primary'}
          Icon={CameraIcon}
          onClick={() => {
            setScanTrouble(undefined);
            setFilming(true);
          }}
        >
          {t`Scan with the camera`}
        </Button>
      )}
      <Button Icon={Image} onClick={() => picker.current?.click()}>
        {hasCamera() ? t`Choose a picture` : t`Take or choose a picture`}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) void scanPicture(file);
          input.value = '';
        }}
      />
      {scanTrouble && (
        <p class="small field-error" role="alert">
          {scanTrouble}
        </p>
      )}
      <TextField
        label={t`Or paste the link, or the whole message`}
        value={pasted}
        rows={3}
        error={pasteTrouble}
        onInput={(text) => {
          setPasted(text);
          setPasteTrouble(undefined);
          setScanTrouble(undefined);
        }}
      />
    </Screen>
  );
}
