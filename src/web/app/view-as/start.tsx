import { createRoot } from 'react-dom/client';
import { pathTo } from '../../../common/paths';
import { viewPrefixOf } from '../../../common/view-path';
import { refresh } from '../../../contracts/accounts/auth';
import { openView } from '../../../contracts/accounts/views';
import { getLocks } from '../../../contracts/office/locks';
import { PrivatePlace } from '../../features/office/view-as/private-place';
import { api } from '../../lib/api';
import { codeOf } from '../../lib/api-error';
import { coachMessages } from '../../lib/coach-messages';
import { addMessages, messageOf } from '../../lib/messages';
import { prefetchCall } from '../../lib/queries';
import { adoptSession, sessionStore } from '../../lib/session';
import { showPrivatePlacesWith, viewedId } from '../../lib/viewing';
import { loadPagesAt } from '../routes';
import { App } from '../start';
import { coachToken, endWithLogin, keepProgrammeChoice, type Device } from './device';
import { View } from './view';
import './view.css';

/** Her page explains these, or leads to the login. */
const REFUSALS = ['not-authorized', 'forbidden', 'codes-not-set-up', 'not-found', 'not-a-customer'];

const TITLE_MARK = 'Ansicht: ';

const leave = () => location.replace(pathTo.customer(viewedId));

/** Tells this tab from the coach's others. */
function markTitle(): void {
  new MutationObserver(() => {
    if (!document.title.startsWith(TITLE_MARK)) document.title = TITLE_MARK + document.title;
  }).observe(document.head, { childList: true, subtree: true });
}

/** Trades the coach's token for the view's. Resolves once the page has its data. */
async function open(device: Device): Promise<void> {
  const params = { id: viewedId };
  sessionStore.set({ jwt: coachToken(device) });
  sessionStore.set({ jwt: (await api(openView, { params })).token });
  adoptSession(await api(refresh));
  keepProgrammeChoice(device);
  const calls = await loadPagesAt(location.pathname.slice(viewPrefixOf(viewedId).length));
  await Promise.all([...calls, prefetchCall(getLocks, params)]);
}

/** Unlike the usual start, it leaves the device's cookie, caches and service worker alone. */
export async function startView(device: Device): Promise<void> {
  if (!coachToken(device)) {
    leave();
    return;
  }
  addMessages(coachMessages);
  showPrivatePlacesWith((thing) => <PrivatePlace thing={thing} />);
  endWithLogin(device);
  markTitle();
  // "Abmeldung" in her menu ends the view.
  sessionStore.subscribe(() => sessionStore.get().loggedOutByUser && leave());

  let failure: string | undefined;
  try {
    await open(device);
  } catch (error) {
    failure = messageOf(error);
    if (REFUSALS.includes(codeOf(error))) {
      leave();
      return;
    }
  }
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <App basename={viewPrefixOf(viewedId)}>
      <View failure={failure} />
    </App>,
  );
}
