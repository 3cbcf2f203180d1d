import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const LOOK_EVERY_MS = 150;

/** A night's code is dense, and a browser's default of 640 pixels would blur it. */
const REAR_CAMERA = { video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } } };

export type CameraFailure = 'not-allowed' | 'no-camera';

interface CameraProps {
  /** Told of every frame in which a code is read. */
  onRead(text: string): void;
  onFailure(failure: CameraFailure): void;
}

/** Browsers give the camera to https pages only. */
export function hasCamera(): boolean {
  return 'mediaDevices' in navigator;
}

/** Whether it can start without the browser asking. Some browsers do not say. */
export async function isCameraAllowed(): Promise<boolean> {
  const permission = await navigator.permissions?.query({ name: 'camera' }).catch(() => null);
  return hasCamera() && permission?.state === 'granted';
}

/** Shows what the rear camera sees, for as long as it is rendered. */
export function Camera(props: CameraProps): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    let wanted = true;
    async function watch(player: HTMLVideoElement): Promise<void> {
      const { readFrame } = await import('./read-code');
      const stream = await navigator.mediaDevices.getUserMedia(REAR_CAMERA);
      try {
        player.srcObject = stream;
        while (wanted) {
          if (!stream.active) throw new Error('The camera has stopped.');
          const text = readFrame(player);
          if (text !== null) latest.current.onRead(text);
          await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
        }
      } finally {
        for (const track of stream.getTracks()) track.stop();
      }
    }
    if (video.current)
      watch(video.current).catch((error: unknown) => {
        const refused = error instanceof DOMException && error.name === 'NotAllowedError';
        if (wanted) latest.current.onFailure(refused ? 'not-allowed' : 'no-camera');
      });
    return () => {
      wanted = false;
    };
  }, []);

  return <video ref={video} class="scanner-camera" aria-label={t`What the camera sees`} autoPlay muted playsInline />;
}
