import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 256 bits, safe in an address. */
export const randomToken = (): string => randomBytes(32).toString('base64url');

/** Safe as a file name, also where file names ignore case. */
export const randomName = (): string => randomBytes(16).toString('hex');

export const sha256 = (text: string): string => hash('sha256', text, 'base64url');

/** Takes as long wherever they differ. */
export const isSameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
