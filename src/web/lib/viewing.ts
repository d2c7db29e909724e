import type { ReactNode } from 'react';
import { viewedIdIn } from '../../common/view-path';

// This file runs before the session is read, so it must import nothing of the app.

/** The id of the customer as whom the coach views the academy in this tab, or 0. Only loading a page changes it. */
export const viewedId = viewedIdIn(location.pathname);

export const isViewing = viewedId > 0;

export type PrivateThing = 'answers' | 'notes' | 'journal' | 'lookBack' | 'security' | 'calendar' | 'saved';

let show: ((thing: PrivateThing) => ReactNode) | undefined;

/** The view brings the notices along, so that no customer loads them. */
export const showPrivatePlacesWith = (notice: typeof show): void => void (show = notice);

/** In a view, the notice that stands in for something private. Otherwise undefined. */
export const privatePlace = (thing: PrivateThing): ReactNode => show?.(thing);
