import { mkdir } from 'node:fs/promises';
import type { Config } from '../config';
import { errorText, OperatorError } from '../errors';
import { diskStorage } from './disk';
import type { Storage } from './storage';
/** The S3 client is large, so it is loaded only where it is used. */
export async function openStorage(config: Config): Promise<Storage> {
  try {
    await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`DATA_DIR (${config.dataDir}) cannot be used as a folder: ${errorText(error)}`);
  }
  return config.s3 ? (await import('./s3')).s3Storage(config.s3) : diskStorage(config.dataDir);
}
