import { useEffect } from 'react';
import { dayOf } from '../../../../common/days';
import { refresh } from '../../../../contracts/accounts/auth';
import { listModuleAttachments } from '../../../../contracts/content/attachments';
import { getHome } from '../../../../contracts/office/dashboard';
import { programmesOf } from '../../../lib/programmes';
import { refetch } from '../../../lib/queries';
import { useUser } from '../../../lib/session';

const MINUTE = 60_000;

/**
 * Asks for the session again once a day that she waits for has begun. It does so each minute until the server agrees,
 * because her device's clock may be ahead.
 */
export function useOpeningAtMidnight(): void {
  const [day] = programmesOf(useUser())
    .flatMap(({ opensOn = {}, barrier, term }) => (barrier === 'not-started' ? term.start : Object.values(opensOn)))
    .sort();

  useEffect(() => {
    if (!day) return;
    let timer: number;
    const awaitNextMinute = () => {
      timer = window.setTimeout(
        () => {
          if (dayOf(Date.now()) >= day) void refetch(refresh, getHome, listModuleAttachments);
          awaitNextMinute();
        },
        MINUTE - (Date.now() % MINUTE) + 1000,
      );
    };
    awaitNextMinute();
    return () => clearTimeout(timer);
  }, [day]);
}
