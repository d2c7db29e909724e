import { counted, formatNumber, formatSecond } from '../../../../common/amounts';
import { insightRules } from '../../../../common/insights';
import type { Insights, ViewingCurve } from '../../../../contracts/office/insights';

const { fewestPeople, sections } = insightRules;

export const outOf = (part: number, base: number): string => `${formatNumber(part)} von ${formatNumber(base)}`;

/** Only all are 100 %, and only none is 0 %. */
export function share(part: number, base: number): string {
  const percent = part === 0 ? 0 : part === base ? 100 : Math.min(99, Math.max(1, Math.round((part * 100) / base)));
  return `${percent}\u00a0%`;
}

export function formatWait(minutes: number): string {
  if (minutes < 60) return `${Math.max(1, minutes)}\u00a0Min.`;
  const hours = Math.round(minutes / 60);
  return hours <= 72 ? `${hours}\u00a0Std.` : counted(Math.round(hours / 24), 'Tag', 'Tage');
}

type Module = Insights['modules'][number];

export const hasEnough = ({ base }: Pick<Module, 'base'>): boolean => base >= fewestPeople;

/** The heading of the modules' chart, and the module in which most have stopped, if one stands out. */
export function describeModules(modules: Module[]): { heading: string; worst?: Module } {
  const telling = modules.filter(hasEnough);
  if (telling.length === 0) return { heading: 'Noch zu wenige, um zu sagen, wo sie aufhören' };
  const most = Math.max(...telling.map(({ stopped }) => stopped.length));
  if (most === 0) return { heading: 'Bisher hört in keinem dieser Module jemand auf' };
  const [worst, second, third] = telling.filter(({ stopped }) => stopped.length === most);
  if (!worst || third || most === 1) return { heading: 'In keinem Modul hören auffällig viele auf' };
  if (second) return { heading: `In Modul ${worst.number} und Modul ${second.number} hören die meisten auf` };
  const before = modules[modules.indexOf(worst) - 1];
  const place = before ? `Nach Modul ${before.number}` : `Schon in Modul ${worst.number}`;
  return { heading: `${place} hören die meisten auf`, worst };
}

export const startOfSection = ({ seconds }: ViewingCurve, section: number): string =>
  formatSecond((seconds * section) / sections);

/** A section stands out when it loses a tenth of all viewers, and more than one. */
const NOTABLE_LOSS = 0.1;

/** The heading of a viewing curve, and the section in which it falls most, if one stands out. */
export function describeCurve(curve: ViewingCurve): { heading: string; steepest?: number } {
  const { viewers, reached } = curve;
  if (!reached) return { heading: 'Noch zu wenige für eine Kurve' };
  const losses = reached.slice(1).map((stayed, section) => (reached[section] ?? 0) - stayed);
  const most = Math.max(...losses);
  if (most === 0) return { heading: 'Alle bleiben bis zum Schluss' };
  if (most === 1 || most < viewers * NOTABLE_LOSS)
    return { heading: `${share(reached.at(-1) ?? 0, viewers)} bleiben bis zum Schluss` };
  const steepest = losses.indexOf(most);
  return { heading: `Bei ${startOfSection(curve, steepest + 0.5)} steigen ${share(most, viewers)} aus`, steepest };
}

export function describeStuck({ base, lessons }: Insights['stuck']): string {
  const stuck = lessons.reduce((sum, { people }) => sum + people.length, 0);
  if (stuck === 0) return base === 0 ? 'Noch kann niemand hängen bleiben' : 'Gerade bleibt niemand hängen';
  const who = hasEnough({ base }) ? outOf(stuck, base) : counted(stuck, 'Person', 'Personen');
  return `Hier ${stuck === 1 ? 'bleibt' : 'bleiben'} ${who} hängen`;
}
