// The first script of every page imports this file, so it must import nothing.

/** A page of a customer's, as the coach views it, has this before its usual path. */
export const viewPrefixOf = (customerId: number): string => `/ansicht/${customerId}`;

/** The id of the customer whom this path views, or 0. */
export const viewedIdIn = (pathname: string): number => Number(/^\/ansicht\/(\d+)(\/|$)/.exec(pathname)?.[1] ?? 0);
