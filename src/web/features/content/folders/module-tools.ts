import { isAudioFile, videoOf } from '../../../../common/folder-plan/entries';
import type { Entry, Plan, Role, Situation, VideoRef } from '../../../../common/folder-plan/types';
import type { Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import type { ChoiceOption, RowTools } from './plan-row';

/** A drop on a module: what the academy held at that moment, and what the coach calls its modules. */
export interface Drop extends Situation {
  programme: Programme;
  openModule: number;
  openPackage: number[];
  /** The packages that get the modules which are yet to be made. With none, the programme gets its first. */
  packagesForNew: Pack[];
  titleOf: (number: number) => string;
}

/** The numbers of the first `count` modules, those of the open package first. */
export const listedModules = ({ openPackage }: Drop, count: number): number[] => [
  ...new Set([...openPackage, ...Array.from({ length: count }, (_, index) => index + 1)]),
];

export function nameOfVideo(video: VideoRef, plan: Plan, { modules }: Situation): string {
  const found =
    typeof video === 'number'
      ? modules.flatMap(({ videos }) => videos).find(({ id }) => id === video)
      : plan.entries.find(({ file }) => file === video);
  return found?.name ?? '';
}

const inRole =
  (as: Role) =>
  ({ label, choice }: ChoiceOption): ChoiceOption => ({
    label,
    choice: choice.kind === 'out' ? choice : { ...choice, as },
  });

/** Words and choices for the rows of a plan for modules. */
export function moduleTools(plan: Plan, drop: Drop): Omit<RowTools, 'onChoose'> {
  const { modules, workbook, titleOf } = drop;
  const quoted = (video: VideoRef) => `„${nameOfVideo(video, plan, drop)}“`;
  const moduleOfFolder = ({ folder }: Entry) => plan.folders.find(({ name }) => name === folder)?.module;
  const toVideo = (label: string) => (video: VideoRef) => ({
    label: `${label} ${quoted(video)}`,
    choice: { kind: 'video', video } as const,
  });
  const toModules = (label: string): ChoiceOption[] =>
    listedModules(drop, modules.length).map((number) => ({
      label: `${label} ${titleOf(number)}`,
      choice: { kind: 'module', number },
    }));

  return {
    describe(entry) {
      const { outcome, role, target, name } = entry;
      if (target.kind === 'video' && outcome === 'known') {
        if (role === 'captions') return `${quoted(target.video)} hat schon Untertitel, und die bleiben`;
        return `Schon da ${role === 'video' ? 'als' : 'bei'} ${quoted(target.video)}`;
      }
      if (outcome === 'known') return 'Schon da';
      const replacing = outcome === 'replaces' ? ', ersetzt die bisherige Datei' : '';
      if (target.kind === 'module') {
        const place = target.number === moduleOfFolder(entry) ? '' : titleOf(target.number);
        return role === 'video'
          ? `Neues ${isAudioFile(entry) ? 'Audio' : 'Video'} „${name}“${place && ` in ${place}`}`
          : `Material ${place ? `zu ${place}` : 'zum Modul'}${replacing}`;
      }
      if (target.kind !== 'video') return `Workbook für alle Kunden${replacing}`;
      if (role === 'video') return `Ersetzt die Datei von ${quoted(target.video)}`;
      return `${role === 'captions' ? 'Untertitel' : 'Material'} zu ${quoted(target.video)}${replacing}`;
    },

    optionsFor(entry) {
      const home = moduleOfFolder(entry) ?? drop.openModule;
      const present = modules[home - 1]?.videos.map(({ id }) => id) ?? [];
      if (entry.role === 'video' && !isAudioFile(entry))
        return [...toModules('Neues Video in'), ...present.map(toVideo('Ersetzt'))];

      const isOfOneModule = moduleOfFolder(entry) !== undefined;
      const dropped = plan.entries
        .filter((other) => other.role === 'video' && (!isOfOneModule || moduleOfFolder(other) === home))
        .flatMap((other) => videoOf(other) ?? []);
      const videos = [...new Set([...dropped, ...present])].filter((video) => video !== entry.file);
      if (entry.role === 'captions') return videos.map(toVideo('Untertitel zu'));
      const asMaterial = [...videos.map(toVideo('Material zu')), ...toModules('Material zu')];
      if (isAudioFile(entry)) {
        const asLesson = [...toModules('Neues Audio in'), ...present.map(toVideo('Ersetzt'))];
        return [...asLesson.map(inRole('video')), ...asMaterial.map(inRole('material'))];
      }
      const asWorkbook: ChoiceOption = {
        label: workbook ? 'Ersetzt das Workbook' : 'Workbook für alle Kunden',
        choice: { kind: 'workbook' },
      };
      return [asWorkbook, ...asMaterial];
    },
  };
}
