import { createStore } from '../../../lib/store';

/** It names a moment and is checked as the sound plays, because a phone's timers sleep while its screen is off. */
export const sleepTimer = createStore<{ minutes: number; until: number } | 'at-end' | undefined>(undefined);

export const sleepAfter = (minutes: number): void => sleepTimer.set({ minutes, until: Date.now() + minutes * 60_000 });

/** Clears a timer whose time has come, and says whether it had. */
export function takeDueTimer(): boolean {
  const timer = sleepTimer.get();
  const isDue = typeof timer === 'object' && timer.until <= Date.now();
  if (isDue) sleepTimer.set(undefined);
  return isDue;
}

/** The same at a lesson's end. */
export function takeTimerAtEnd(): boolean {
  if (sleepTimer.get() !== 'at-end') return takeDueTimer();
  sleepTimer.set(undefined);
  return true;
}
