import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { type Problem, problem, type Result } from '../../../engine/result';
import { readPackFile } from './pack';
import { packMessage } from './pack-refusals';

/** Reads a pack for other programs: a refusal has its `message` in English. The app's screens use `readPackFile`. */
export function readPack(bytes: Uint8Array): Result<string[], Problem> {
  const read = readPackFile(bytes);
  if (read.ok) return read;
  const english = setupI18n({ locale: 'en-GB', messages: { 'en-GB': {} } }).setMessagesCompiler(compileMessage);
  return problem(read.reason, english._(packMessage(read)));
}
