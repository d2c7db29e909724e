// A file of its own, so that the largest library can start apart from the rest.
export { createRoot } from 'react-dom/client';
