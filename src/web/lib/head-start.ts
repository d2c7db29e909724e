import type { listModuleAttachments } from '../../contracts/attachments';
import type { refresh } from '../../contracts/auth';
import type { listPackages } from '../../contracts/catalog';
import type { getAcademyStatus, getHome, getOverview } from '../../contracts/dashboard';
import type { getSchedule } from '../../contracts/group-calls';
import type { getToday } from '../../contracts/needs';
import type { getStorage } from '../../contracts/processing';
import type { getProgress } from '../../contracts/progress';
import { recall } from './browser-storage';

// Only the contracts' types are imported, or all of zod would have to load first.
type Path = (
  | typeof refresh
  | typeof getHome
  | typeof getProgress
  | typeof listModuleAttachments
  | typeof getOverview
  | typeof getAcademyStatus
  | typeof getToday
  | typeof getSchedule
  | typeof getStorage
  | typeof listPackages
)['path'];

export interface EarlyCall {
  path: Path;
  params: { id?: number };
  /** Undefined after any failure, which the screen then meets in its own call. */
  payload: Promise<unknown>;
}

export interface HeadStart {
  jwt: string;
  calls: EarlyCall[];
}

const COACH_DASHBOARD: Path[] = [
  'admin/overview',
  'admin/status',
  'admin/today',
  'home',
  'group-calls',
  'admin/storage',
  'paks',
];

function pathsFor(pathname: string, isCoach: boolean): Path[] {
  if (isCoach) return /^\/(dashboard)?$/.test(pathname) ? COACH_DASHBOARD : [];
  if (/^\/(dashboard|videomaterialen)?$/.test(pathname)) return ['home', 'users/progress'];
  return /^\/videomaterialen\/\d+$/.test(pathname) ? ['home', 'users/progress', 'modules/:id/attachments'] : [];
}

/** Asks for what the pages at which people arrive are about to need. */
export function callAhead(): HeadStart {
  const { jwt, type } = Object(recall('user')) as { jwt?: unknown; type?: unknown };
  if (typeof jwt !== 'string' || jwt === '') return { jwt: '', calls: [] };
  const id = Number(location.pathname.split('/')[2]);
  const paths: Path[] = ['user/refresh', ...pathsFor(location.pathname, type === 'administrator')];
  const calls = paths.map((path) => ({
    path,
    params: path.includes(':id') ? { id } : {},
    payload: fetch(`/api/${path.replace(':id', String(id))}`, {
      method: path === 'user/refresh' ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${jwt}` },
    })
      .then(async (response) => (response.ok ? ((await response.json()) as unknown[])[0] : undefined))
      .catch(() => undefined),
  }));
  return { jwt, calls };
}
