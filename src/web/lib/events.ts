import { useEffect, useEffectEvent } from 'react';

/** Global browser events. The first two names are a contract: other scripts may fire or hear them. */
export const events = {
  progressChanged: 'catena-user-progress',
  packageSaved: 'save-package',
  forbidden: 'wildheart-forbidden',
} as const;

type EventName = (typeof events)[keyof typeof events];

/** Fired on the document and bubbling, so that a listener on either the document or the window hears it. */
export function announce(name: EventName): void {
  document.dispatchEvent(new Event(name, { bubbles: true }));
}

export function useAnnouncement(name: EventName, react: () => void): void {
  const onEvent = useEffectEvent(react);
  useEffect(() => {
    const listener = () => onEvent();
    // Capturing also hears an event that was fired on the document without bubbling.
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  }, [name]);
}
