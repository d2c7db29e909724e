// What the page and the service worker agree on about saved modules.

/** With a user's id, it names both her cache and her index in local storage. */
export const SAVED_PREFIX = 'saved-';

/** The addresses in those caches begin with this. The server has none of them. */
export const SAVED_FOLDER = '/gespeichert/';
