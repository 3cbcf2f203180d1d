import { readFileSync } from 'node:fs';

export const sample = (name) => readFileSync(new URL(`../cases/imports/${name}`, import.meta.url));
