import { lazyPart } from '../../../lib/lazy';
import { heard } from '../../../lib/sound';
import { useStore } from '../../../lib/store';

const SmallPlayer = lazyPart(async () => (await import('./small-player')).SmallPlayer);

/** Loads the small player only once there is sound. */
export function SmallPlayerSlot() {
  return useStore(heard) && <SmallPlayer />;
}
