import { noop } from '@tanstack/react-query';
import { urlOf, type Call, type Params } from '../../../../contracts/contract';
import { getLessonAnswers } from '../../../../contracts/learning/answers';
import { api } from '../../../lib/api';
import { isOnline } from '../../../lib/connection';
import { programmesOf } from '../../../lib/programmes';
import { savedAnswers } from '../../../lib/saved/answers';
import { hasSavedModules, savedModules } from '../../../lib/saved/saved-index';
import { sessionStore } from '../../../lib/session';
import { inTurn, readCopy } from './copies';
import { COPIED_CALLS, openLesson } from './sources';

const FRESH_MILLISECONDS = 15 * 60_000;
/** The screen's own calls go first, and may already bring what is wanted. */
const DELAY_MILLISECONDS = 1500;

/** A call of hers stores its own copy. */
async function warm<C extends Call>(call: C, params?: Params<C>): Promise<void> {
  const { user } = sessionStore.get();
  const hasAccess = user && programmesOf(user).some(({ barrier }) => !barrier);
  if (!hasAccess || !isOnline.get() || !hasSavedModules()) return;
  const copy = await inTurn(() => readCopy(urlOf(call, params)));
  if (copy && Math.abs(Date.now() - copy.at) < FRESH_MILLISECONDS) return;
  await api(call, { params, silent: true }).catch(noop);
}

async function warmAll(): Promise<void> {
  for (const call of COPIED_CALLS) await warm(call);
  for (const id of Object.values(savedModules.get()).flatMap(({ lessons }) => lessons))
    if (openLesson(sessionStore.get().user, id) && (await savedAnswers(id))) await warm(getLessonAnswers, { id });
}

/** Fetches what she has written, also on her other devices, before she loses the connection and wants it. */
export function keepCopiesFresh(): void {
  let isPlanned = false;
  function plan(): void {
    if (isPlanned || document.hidden) return;
    isPlanned = true;
    setTimeout(() => void warmAll().finally(() => (isPlanned = false)), DELAY_MILLISECONDS);
  }
  savedModules.subscribe(plan);
  isOnline.subscribe(plan);
  document.addEventListener('visibilitychange', plan);
  plan();
}
