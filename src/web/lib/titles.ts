import type { Module, PackageDetails, Video } from '../../contracts/content/content';
import { fillIn } from '../../common/placeholders';
import { counted } from './formats';
import { texts } from './texts';
import { lessonsAround } from './course';
import { lessonCount, lessonWord } from './lessons';

export const modulePlace = ({ number, bonus }: Pick<Module, 'number' | 'bonus'>): string =>
  bonus ? 'Bonus' : `Modul ${number}`;

export const moduleTitle = (module: Pick<Module, 'name' | 'number' | 'bonus'>): string =>
  module.name || (module.bonus ? 'Bonusmodul' : fillIn(texts.unnamedModule, { nummer: module.number }));

export function videoPositionLabel(module: Module, video: Video): string {
  const lessons = lessonsAround(module, video);
  return `${modulePlace(module)} · ${lessonWord(lessons)} ${lessons.indexOf(video) + 1} von ${lessons.length}`;
}

export const packageTitle = (details: Pick<PackageDetails, 'name'>): string => details.name || texts.unnamedPackage;

export const videoCount = (count: number): string => counted(count, 'Video', 'Videos');
export const moduleCount = (count: number): string => counted(count, 'Modul', 'Module');
export const monthCount = (count: number): string => counted(count, 'Monat', 'Monate');

export function packageLength({ length: { unit, count } }: Pick<PackageDetails, 'length'>): string {
  if (unit === 'unlimited') return 'Unbegrenzt';
  if (unit === 'while-paid') return 'Solange bezahlt';
  return unit === 'days' ? counted(count, 'Tag', 'Tage') : monthCount(count);
}

export const packageSummary = ({ oneToOneCount, ...details }: PackageDetails): string =>
  [packageLength(details), moduleCount(details.moduleCount), oneToOneCount && `${oneToOneCount}\u00a0×\u00a01:1-Call`]
    .filter(Boolean)
    .join(' · ');

/** The line below a module's title. It leaves out the number of an unnamed module, whose title already has it. */
export const moduleSummary = (module: Module, lessons: Video[] = module.videos): string =>
  `${module.name && `${modulePlace(module)} · `}${lessons.length > 0 ? lessonCount(lessons) : 'Noch leer'}`;
