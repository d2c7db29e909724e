import { useSearchParams } from 'react-router';
import { PROGRAMME_PARAMETER } from '../../common/paths';
import { id } from '../../contracts/fields';
import { EndingScreen } from '../features/learning/ending/ending-screen';
import { PREVIEW_PARAMETER } from '../features/learning/ending/links';
import { lazyComponent } from '../lib/lazy';
import { isAdministrator, useUser } from '../lib/session';

const EndingSettings = lazyComponent(() => import('./ending-settings'));

export default function Ending() {
  const user = useUser();
  const [search] = useSearchParams();
  const named = search.get(PROGRAMME_PARAMETER);
  if (isAdministrator(user) && !search.has(PREVIEW_PARAMETER)) return <EndingSettings programmeId={named} />;
  return <EndingScreen programmeId={id.safeParse(Number(named)).data ?? user.pack.programmeId} />;
}
