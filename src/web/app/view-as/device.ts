import { programmeChoice } from '../../lib/programme-choice';
import { clearSession } from '../../lib/session';
import { viewedId } from '../../lib/viewing';

/** The browser's real storage. This file is all of a view that touches it. */
export interface Device {
  local?: Storage;
  tab?: Storage;
}

function read(storage: Storage | undefined, key: string): unknown {
  try {
    return JSON.parse(storage?.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export const coachToken = ({ local }: Device): string => (read(local, 'user') as { jwt?: string } | null)?.jwt ?? '';

/** A logout in another tab clears the screen at once. So does one while this page lay in the browser's history. */
export function endWithLogin(device: Device): void {
  const token = coachToken(device);
  for (const event of ['storage', 'pageshow'])
    addEventListener(event, () => coachToken(device) !== token && clearSession());
}

/** Keeps the chosen programme across a reload. */
export function keepProgrammeChoice({ tab }: Device): void {
  const key = `viewed-programme/${viewedId}`;
  programmeChoice.set(read(tab, key) as ReturnType<typeof programmeChoice.get>);
  programmeChoice.subscribe(() => {
    try {
      tab?.setItem(key, JSON.stringify(programmeChoice.get()));
    } catch {
      // With the storage full, a reload begins in her main programme.
    }
  });
}
