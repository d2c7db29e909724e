import type { Watchable } from '../../contracts/learning/watching';
import type { Playhead } from './playhead';
import { createStore } from './store';

/** The lesson or recording that is loaded as sound, whether it plays or is paused. */
export const heard = createStore<(Watchable & { playhead: Playhead }) | undefined>(undefined);

export const isHeard = ({ kind, id }: Watchable): boolean => heard.get()?.kind === kind && heard.get()?.id === id;

export const stopListening = (): void => heard.set(undefined);

let element: HTMLAudioElement | undefined;

/** The app's one `audio` element. A phone lets the next lesson start by itself only in the element that she started. */
export const soundElement = (): HTMLAudioElement => (element ??= new Audio());

/** For a tap that leads to sound. An iPhone plays later only in an element that was loaded during a tap. */
export function allowSound(): void {
  if (!heard.get()) soundElement().load();
}
