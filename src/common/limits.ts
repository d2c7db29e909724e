const MEGABYTE = 1024 * 1024;

export const limits = {
  jsonBytes: MEGABYTE,
  /** Lists and objects in one body. Each costs the parser time, during which nobody else is answered. */
  jsonParts: 50_000,
  nameLength: 200,
  emailLength: 254,
  linkLength: 2000,
  messageLength: 10_000,
  screenshotsPerMessage: 3,
  savedReplies: 200,
  termMonths: 36,
  termDays: 1080,
  oneToOneCalls: 12,
  groupMembersAtOnce: 1000,
  /** The most days after her start on which a module can open. */
  releaseDays: 3650,
  passwordMinLength: 8,
  passwordMaxLength: 128,
  /** Some mail services hand out long keys as passwords. */
  mailPasswordLength: 2000,
  imageBytes: 15 * MEGABYTE,
  imagePixels: 50_000_000,
  /** Lower limits for two formats whose decoders need several times the memory of the others. */
  avifPixels: 15_000_000,
  deepInterlacedPngPixels: 20_000_000,
  captionBytes: 2 * MEGABYTE,
  importBytes: 20 * MEGABYTE,
  importRows: 50_000,
  attachmentBytes: 200 * MEGABYTE,
  videoBytes: 20 * 1024 * MEGABYTE,
  videoSeconds: 6 * 60 * 60,
  /** How long a deleted or replaced file can be brought back. */
  binDays: 7,
  /** The largest value of a PostgreSQL `integer`. */
  id: 2_147_483_647,
} as const;

/** Formats a size limit for a message, such as "15 MB". It reads the same in German and English. */
export const sizeText = (bytes: number): string =>
  bytes >= 1024 * MEGABYTE ? `${bytes / 1024 / MEGABYTE} GB` : `${bytes / MEGABYTE} MB`;
