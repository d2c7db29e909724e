// What the build, the page and the service worker agree on. A release is one build of the web app.

/** Names both the cache with a release's files and the lock that each tab running it holds. */
export const RELEASE_PREFIX = 'release-';

/** A tab sends this to the service worker, which answers whether the server's release is on the device. */
export const KEEP_APP_MESSAGE = 'keep-app';

/** The build lists here the files that a customer's screens need. */
export const fileListOf = (release: string): string => `/assets/${RELEASE_PREFIX}${release}.json`;

export const releaseOf = (html: string): string | undefined => /<html [^>]*data-release="(\w+)"/.exec(html)?.[1];
