import { createContext, type ElementType } from 'react';

/** Hands Radix's title to what lies inside a dialog, which so need not load Radix itself. */
export const TitleContext = createContext<ElementType<{ className: string }>>('h2');
