import { forget } from './browser-storage';

const PREFIX = 'draft/';

/** In the tab's session storage. */
export const draftKey = (userId: number, name: string) => `${PREFIX}${userId}/${name}`;

export const forgetDrafts = () => forget(PREFIX, 'sessionStorage');
