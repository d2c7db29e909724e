import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { useMatch, useSearchParams } from 'react-router';
import { PROGRAMME_PARAMETER, routes } from '../../common/paths';
import type { ProgrammeView, SessionUser } from '../../contracts/learning/session';
import { localUser } from '../features/learning/outbox/local-user';
import { chooseProgramme, chosenProgramme, programmeChoice, seenIn } from '../lib/programme-choice';
import { findModule, programmesOf } from '../lib/programmes';
import { UserContext, useUser } from '../lib/session';
import { useStore } from '../lib/store';

/** The programme that the address leads into: by one of its modules, or by `?programm=` in a mail's link. */
function useLinkedProgramme(user: SessionUser, chosen: ProgrammeView): ProgrammeView | undefined {
  const moduleId = useMatch(routes.moduleVideos)?.params.id;
  const named = useSearchParams()[0].get(PROGRAMME_PARAMETER);
  if (!user.otherProgrammes) return undefined;
  const place = findModule(user, ({ id }) => String(id) === moduleId);
  // A bonus module needs any open programme around it.
  if (place) return place.programme ?? (chosen.barrier && programmesOf(user).find(({ barrier }) => !barrier));
  return programmesOf(user).find(({ pack }) => String(pack.programmeId) === named);
}

/** Below it, `useUser()` describes the programme that she has chosen, so that no screen needs to know of the others. */
export function ChosenProgramme({ children }: { children: ReactNode }) {
  const confirmed = useUser();
  const user = useStore(localUser) ?? confirmed;
  const chosen = chosenProgramme(user, useStore(programmeChoice));
  const linked = useLinkedProgramme(user, chosen);
  const programme = linked ?? chosen;

  const followLink = useEffectEvent(() => linked && chooseProgramme(user.id, linked));
  useEffect(() => followLink(), [linked?.pack.programmeId]);

  return <UserContext value={useMemo(() => seenIn(user, programme), [user, programme])}>{children}</UserContext>;
}
