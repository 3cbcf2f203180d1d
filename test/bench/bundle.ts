import { build } from 'vite';

/** `<name>.ts` of this folder as one script, which defines `name`. */
export async function bundle(name) {
  const lib = { entry: `${import.meta.dirname}/${name}.ts`, formats: ['iife'], name };
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  return output[0].code;
}
