import { encode } from 'uqr';
import { seededRandom } from '../../src/engine/random';

const SIDE = 1000;
const CODE_WIDTH = 760;
const TILT = 0.1;
const SAMPLES = [0.25, 0.75];

/** Pixels of a QR code as a photo would have it: tilted, grey on grey with soft edges and noise, on a dark ground. */
export function pictureOf(text) {
  const { size, data: squares } = encode(text, { border: 3 });
  const random = seededRandom(size);
  const [cos, sin] = [Math.cos(TILT), Math.sin(TILT)];
  const lightAt = (x, y) => {
    const [across, down] = [x - SIDE / 2, y - SIDE / 2];
    const [column, row] = [across * cos - down * sin, across * sin + down * cos].map((offset) =>
      Math.floor((offset / CODE_WIDTH + 0.5) * size),
    );
    return squares[row]?.[column] === false ? 200 : 50;
  };
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) {
      let light = 0;
      for (const dx of SAMPLES) for (const dy of SAMPLES) light += lightAt(x + dx, y + dy) / 4;
      data.fill(light + random(30) - 15, (y * SIDE + x) * 4, (y * SIDE + x) * 4 + 3);
    }
  return { width: SIDE, height: SIDE, data };
}
