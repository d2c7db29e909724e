import { errorCode } from '../errors';

const FOREIGN_KEY_CODES = ['SQLITE_CONSTRAINT_FOREIGNKEY', '23503'];
const UNIQUE_CODES = ['SQLITE_CONSTRAINT_UNIQUE', '23505'];

/** A write pointed to a row that another request has just deleted. */
export const isMissingReference = (error: unknown): boolean => FOREIGN_KEY_CODES.includes(errorCode(error) ?? '');

export const isDuplicate = (error: unknown): boolean => UNIQUE_CODES.includes(errorCode(error) ?? '');
