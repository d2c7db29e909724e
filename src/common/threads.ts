import { routes } from './paths';

/** Opens a conversation: on the customer's start page, and in the coach's inbox. */
export const THREAD_PARAMETER = 'gespraech';

export const pathToOwnThread = (id: number): string => `${routes.dashboard}?${THREAD_PARAMETER}=${id}`;
