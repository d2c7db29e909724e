import type { User } from './db/schema';

export const isAdministrator = (user: Pick<User, 'type'>): boolean => user.type === 'administrator';

/** An administrator who may make only the calls whose contracts say `assistant`. */
export const isAssistant = (user: Pick<User, 'assistant'>): boolean => user.assistant === 1;

export const isFullAdministrator = (user: Pick<User, 'type' | 'assistant'>): boolean =>
  isAdministrator(user) && !isAssistant(user);
