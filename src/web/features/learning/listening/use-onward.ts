import { useNavigate } from 'react-router';
import { useAction } from '../../../lib/actions';
import { isWritten, kindName } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { allowSound, stopListening } from '../../../lib/sound';
import { useStore } from '../../../lib/store';
import { moduleTitle } from '../../../lib/titles';
import { formatOpeningDay } from '../course/opening';
import { isPlayable, stepAfter, stepOf, type Step } from './next-lesson';
import { completionWaits, goOn, isMoving } from './onward';

/** What she reads at a lesson's end, and the button's label if there is one. With `upNext`, the text is its name. */
function outlook(step: Step, next: Step | undefined): { text: string; label?: string; upNext?: Step['video'] } {
  const completing = step.state === 'open' ? 'Abschließen' : undefined;
  if (!next) return { text: 'Das war fürs Erste alles.', label: completing };
  const day = next.programme?.opensOn?.[next.module.id];
  if (day && !isPlayable(next))
    return { text: `„${moduleTitle(next.module)}“ öffnet sich am ${formatOpeningDay(day)}.`, label: completing };
  const text = `${next.video.name}${isWritten(next.video) ? ` (${kindName(next.video)})` : ''}`;
  if (completing) return { text, label: 'Abschließen und weiter', upNext: next.video };
  if (isPlayable(next)) return { text, label: 'Weiter', upNext: next.video };
  const when = completionWaits(step.video.id) ? 'wieder Verbindung hast' : 'alles davor abgeschlossen hast';
  return { text: `„${next.video.name}“ öffnet sich, sobald du ${when}.` };
}

/** The one tap at a lesson's end. */
export function useOnward(videoId: number) {
  const user = useUser();
  const navigate = useNavigate();
  const pending = useStore(isMoving);
  const { run } = useAction(async () => {
    allowSound();
    const path = await goOn(videoId);
    if (!path) return;
    stopListening();
    await navigate(path, { state: { openedHere: true } });
  });
  const step = stepOf(user, videoId);
  return step && { ...outlook(step, stepAfter(user, step)), run, pending };
}
