import { routeOf } from '../../common/paths';
import { RELEASE_PREFIX } from '../../common/releases';
import { visibleCallCount } from '../lib/api';
import { heard } from '../lib/sound';
import { uploadQueue } from '../lib/upload-state';

/** These pages look the same after a reload. Others may show something only once, such as recovery codes. */
const PAGES_THAT_COME_BACK: (string | undefined)[] = ['dashboard', 'modules', 'moduleVideos'];

let lastUsedField: Element | undefined;

// A tap counts too, because a phone hides the page while she chooses a photo.
for (const type of ['input', 'click'])
  addEventListener(
    type,
    ({ target }) => {
      if (target instanceof Element && target.matches('input, :read-write')) lastUsedField = target;
    },
    { capture: true },
  );

/** Long work, such as a download, holds a lock. */
async function isWorking(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => !name?.startsWith(RELEASE_PREFIX));
}

/** Whether a reload would neither interrupt her nor lose anything. */
export const isSafeToReload = async (): Promise<boolean> =>
  !(await isWorking()) &&
  PAGES_THAT_COME_BACK.includes(routeOf(location.pathname)) &&
  !heard.get() &&
  !lastUsedField?.isConnected &&
  !document.querySelector('[role=dialog], [role=alertdialog], video, iframe') &&
  visibleCallCount.get() === 0 &&
  uploadQueue.get().length === 0;
