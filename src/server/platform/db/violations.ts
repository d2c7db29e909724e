import { errorCode, errorText } from '../errors';

const FOREIGN_KEY_CODES = ['SQLITE_CONSTRAINT_FOREIGNKEY', '23503'];
const UNIQUE_CODES = ['SQLITE_CONSTRAINT_UNIQUE', '23505'];
const DISK_FULL_CODES = ['SQLITE_FULL', '53100', 'ENOSPC', 'EDQUOT'];

/** A write pointed to a row that another request has just deleted. */
export const isMissingReference = (error: unknown): boolean => FOREIGN_KEY_CODES.includes(errorCode(error) ?? '');

export const isDiskFull = (error: unknown): boolean => DISK_FULL_CODES.includes(errorCode(error) ?? '');

export const isDuplicate = (error: unknown): boolean => UNIQUE_CODES.includes(errorCode(error) ?? '');

const UNREACHABLE_CODES =
  /^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0.|53300|SQLITE_BUSY.*)$/;

/** pg gives a lost connection no code. */
export const isDatabaseDown = (error: unknown): boolean =>
  UNREACHABLE_CODES.test(errorCode(error) ?? '') ||
  /Connection terminated|connection error|timeout exceeded when trying to connect/.test(errorText(error));
