import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directoryOf, highestModule, idOfVideo, isToBeSent } from './entries';
import { nextInLine } from './order';
import { planFolder } from './plan';
import { planRecordings } from './recordings';
import type { Choice, DroppedFile, KnownModule, Plan, Situation } from './types';

const settings = { seed: 20270311, numRuns: 400 };

// prettier-ignore
const folder = fc.constantFrom(
  'Kurs', '01 Ankommen', '1 Auch', '02 Grenzen', 'Modul 2', 'Modul 5', '0 Vorab', '01 Einstieg', 'Woche 1', 'Bonus',
  'Videos', 'Material', 'Untertitel', 'alt', '.git', 'U\u0308bung',
);
const stem = fc.constantFrom('01', '01 Mut', '02 Mut', 'Mut', 'zoom_0', 'Workbook', '10 Ziel', '._Mut', 'Wer bin ich?');
const extension = fc.constantFrom('.mp4', '.mp4', '.MOV', '.mp3', '.srt', '.de.vtt', '.pdf', '.txt', '');
const files = fc.uniqueArray(
  fc.record({
    path: fc
      .tuple(fc.array(folder, { maxLength: 4 }), stem, extension)
      .map(([folders, a, b]) => [...folders, a + b].join('/')),
    fingerprint: fc.constantFrom('9-a', '9-b', '9-c'),
  }),
  { selector: ({ path }) => path, maxLength: 25, size: 'max' },
);
const openModule = fc.constantFrom(undefined, 1, 3);

const emptyModule = (id: number): KnownModule => ({ id, name: '', videos: [], material: [] });
const emptyAcademy = (open?: number): Situation => ({
  modules: [1, 2, 3].map(emptyModule),
  openModule: open,
  openPackage: open ? [1, 3] : undefined,
});

/** Carries a plan out on a copy of the academy. `arrival` may change the order in which the videos arrive. */
function carryOut(plan: Plan, before: Situation, arrival = (videos: Plan['entries']) => videos) {
  const after = structuredClone(before);
  const { modules } = after;
  while (modules.length < highestModule(plan)) modules.push(emptyModule(modules.length + 1));
  for (const { name, module, title } of plan.folders) {
    if (title === undefined) continue;
    modules[module - 1].name ||= title;
    if (!before.openModule) modules[module - 1].importName = name;
  }
  const allVideos = () => modules.flatMap(({ videos }) => videos);
  const made = new Map<DroppedFile, number>();
  const sent = plan.entries.filter(isToBeSent);
  for (const entry of [
    ...arrival(sent.filter(({ role }) => role === 'video')),
    ...sent.filter(({ role }) => role !== 'video'),
  ]) {
    const { target, role, name, fileName, file } = entry as any;
    const material = { name, fingerprint: file.fingerprint };
    if (target.kind === 'workbook') after.workbook = material;
    else if (role === 'video') {
      const { videos } = modules[target.number - 1];
      const index = videos.findIndex(({ id }) => id === nextInLine(plan.lineUps.get(target.number), entry, made));
      const id = allVideos().length + 1;
      const source = { fileName, fileFolder: directoryOf(entry), fingerprints: [file.fingerprint] };
      videos.splice(index < 0 ? videos.length : index, 0, { id, name, ...source, hasCaptions: false, material: [] });
      made.set(file, id);
    } else {
      const owner: any =
        modules[target.number - 1] ?? allVideos().find(({ id }) => id === idOfVideo(target.video, made));
      if (role === 'captions') owner.hasCaptions = true;
      else owner.material = [...owner.material.filter((other) => other.name !== name), material];
    }
  }
  return after;
}

test('every file is placed or left out with a reason, whatever was there and whatever the coach corrects', () => {
  const correction = fc.tuple(fc.nat(), fc.nat());
  const holds = fc.property(
    files,
    files,
    openModule,
    fc.array(correction, { maxLength: 4 }),
    (earlier, dropped, open, corrections) => {
      const situation = carryOut(planFolder(earlier, emptyAcademy(open)), emptyAcademy(open));
      const videos = dropped.filter(({ path }) => /\.(mp4|mov)$/i.test(path));
      const chosen = corrections.slice(0, dropped.length).map(([which, how]): [DroppedFile, Choice] => {
        const file = dropped[which % dropped.length];
        const as = file.path.endsWith('.mp3') ? 'material' : undefined;
        const toVideos = videos.includes(file) ? [] : videos.map((video): Choice => ({ kind: 'video', video, as }));
        const options: Choice[] = [{ kind: 'out' }, { kind: 'module', number: 2 }, ...toVideos];
        return [file, options[how % options.length]];
      });
      const plan = planFolder(dropped, { ...situation, choices: { files: new Map(chosen) } });

      for (const entries of [plan.entries, planRecordings(dropped, [], {})]) {
        expect(new Set(entries.map(({ file }) => file))).toEqual(new Set(dropped));
        for (const entry of entries) expect(entry.outcome === 'left-out' ? entry.reason : entry.target).toBeTruthy();
      }
      for (const video of videos) expect(plan.entries.filter(({ file }) => file === video)).toHaveLength(1);

      // What is placed is really there afterwards: nothing goes to a missing video, or is overwritten by another file.
      const count = ({ modules, workbook }: Situation) =>
        modules.flatMap(({ videos, material }) => [
          ...material,
          ...videos.flatMap((video) => [video, ...video.material, ...(video.hasCaptions ? [video] : [])]),
        ]).length + Number(workbook !== undefined);
      expect(count(carryOut(plan, situation)) - count(situation)).toBe(
        plan.entries.filter(({ outcome }) => outcome === 'new').length,
      );
    },
  );
  fc.assert(holds, settings);
});

test('dropping a folder a second time sends nothing', () => {
  const holds = fc.property(files, openModule, (dropped, open) => {
    const situation = carryOut(planFolder(dropped, emptyAcademy(open)), emptyAcademy(open));
    expect(planFolder(dropped, situation).entries.filter(isToBeSent)).toEqual([]);
  });
  fc.assert(holds, settings);
});

test('the result depends neither on the order in which files are listed, nor on that in which videos arrive', () => {
  const outline = ({ modules }: Situation) => modules.map(({ videos }) => videos.map((video) => ({ ...video, id: 0 })));
  const holds = fc.property(files, openModule, (dropped, open) => {
    const empty = emptyAcademy(open);
    const reversed = carryOut(planFolder(dropped.toReversed(), empty), empty, (videos) => videos.toReversed());
    expect(outline(reversed)).toEqual(outline(carryOut(planFolder(dropped, empty), empty)));
  });
  fc.assert(holds, settings);
});
