import { programmeView, type ProgrammeView, type SessionUser } from '../../contracts/learning/session';
import { readStorage, removeFromStorage, writeStorage } from './browser-storage';
import { programmesOf } from './programmes';
import { sessionStore } from './session';
import { createStore } from './store';

const KEY = 'programme';

interface Choice {
  id: number;
  /** She chose it although it was closed, to read why or when it starts. */
  wasClosed: boolean;
}

/** This tab's choice. It outlasts a reload, and leaves her other tabs where they are. */
export const programmeChoice = createStore(readStorage(KEY, 'sessionStorage') as Choice | null);

sessionStore.subscribe(() => {
  if (sessionStore.get().jwt) return;
  removeFromStorage(KEY, 'sessionStorage');
  programmeChoice.set(null);
});

export function chooseProgramme(userId: number, { pack, barrier }: ProgrammeView): void {
  const choice = { id: pack.programmeId, wasClosed: barrier !== undefined };
  writeStorage(KEY, choice, 'sessionStorage');
  // Her next visit begins there.
  if (!barrier) writeStorage(`${KEY}/${userId}`, choice.id);
  programmeChoice.set(choice);
}

/** Her choice, unless it has closed since and another programme is open. With none open, one that is about to start. */
export function chosenProgramme(user: SessionUser, choice: Choice | null): ProgrammeView {
  const all = programmesOf(user);
  const open = all.filter(({ barrier }) => !barrier);
  const withId = (among: ProgrammeView[], id: unknown) => among.find(({ pack }) => pack.programmeId === id);
  return (
    withId(choice?.wasClosed ? all : open, choice?.id) ??
    withId(open, readStorage(`${KEY}/${user.id}`)) ??
    open[0] ??
    all.find(({ barrier }) => barrier === 'not-started') ??
    user
  );
}

/** Names every field, so that one which a programme lacks is not inherited from another. */
const fieldsOf = (view: ProgrammeView) =>
  Object.fromEntries(
    Object.keys(programmeView.shape).map((name) => [name, view[name as keyof ProgrammeView]]),
  ) as ProgrammeView;

/** The user as if that programme were her main one. */
export function seenIn(user: SessionUser, programme: ProgrammeView): SessionUser {
  if (programme === user) return user;
  const otherProgrammes = programmesOf(user).filter((each) => each !== programme);
  return { ...user, ...fieldsOf(programme), otherProgrammes };
}
