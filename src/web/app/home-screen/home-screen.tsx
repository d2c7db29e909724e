import { Smartphone } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type { SessionUser } from '../../../contracts/learning/session';
import { readStorage, writeStorage } from '../../lib/browser-storage';
import { installOffer } from '../../lib/install-offer';
import { lazyPart } from '../../lib/lazy';
import { programmesOf } from '../../lib/programmes';
import { useUser } from '../../lib/session';
import { useStore } from '../../lib/store';

const loadGuide = () => import('./guide');
const Guide = lazyPart(async () => (await loadGuide()).Guide);
const Hint = lazyPart(async () => (await loadGuide()).Hint);

/** It belongs to the device, as the home screen does, and so outlasts a logout. */
const HINTED_KEY = 'home-screen-hinted';
const noteHinted = () => void writeStorage(HINTED_KEY, true);

const isInstalled = matchMedia('(display-mode: standalone)').matches;
const isHandheld = matchMedia('(pointer: coarse)').matches;

// On Android the app shares its storage with the browser's tabs, which then know that she needs no hint.
if (isInstalled) noteHinted();
addEventListener('appinstalled', noteHinted);

const completionsOf = (user: SessionUser) =>
  [...programmesOf(user), user.bonus]
    .flatMap((part) => Object.values(part?.progress ?? {}))
    .filter((state) => state === 'completed').length;

/** Shows the hint once on a device: after she has completed a lesson, when the player has closed. */
export function HomeScreenHint() {
  const completions = completionsOf(useUser());
  const [atArrival] = useState(completions);
  const { pathname, search } = useLocation();
  const [shownOn, setShownOn] = useState<string>();
  const isDue = isHandheld && completions > atArrival && search === '';
  useEffect(() => {
    if (!isDue || readStorage(HINTED_KEY)) return;
    // Without a connection its code may be missing, which must not break the page. The hint then waits.
    Hint.load().then(
      () => setShownOn(pathname),
      () => undefined,
    );
  }, [isDue, pathname]);
  if (shownOn && shownOn !== pathname) setShownOn(undefined);
  return shownOn && <Hint onSeen={noteHinted} onClose={() => setShownOn(undefined)} />;
}

export function HomeScreenMenuItem({ className }: { className: string }) {
  const [isOpen, setOpen] = useState(false);
  const isOffered = useStore(installOffer) !== undefined;
  if (isInstalled) return null;
  return (
    <>
      {(isHandheld || isOffered) && (
        <button type="button" className={className} onClick={() => setOpen(true)}>
          <Smartphone size={20} />
          Als App installieren
        </button>
      )}
      {isOpen && <Guide onClose={() => setOpen(false)} />}
    </>
  );
}
