import type { Client } from './client';
import { addVideo } from './course';

/** A programme with one package that lasts five days and includes nothing, and one module with the videos X and Y. */
export async function addChallenge(admin: Client, name = 'Challenge') {
  const programme = await admin.post('programmes', { name });
  const pack = await admin.post('paks', { programme: programme.id, name: `${name} gratis`, days: 5 });
  const module = await admin.post('modules', { name: 'Tag eins', packages: [pack.id] });
  const [X, Y] = [await addVideo(admin, module.id, 'Xylophon'), await addVideo(admin, module.id, 'Ysop')];
  return { programme, pack, module, X, Y };
}

export const audienceOf = (named = {}) => ({ programmes: [], packages: [], groups: [], ...named });

/** A programme with one module of two videos, and these packages. Gives their labels under their names. */
export async function addProgramme(admin: Client, name: string, packages: Record<string, object>) {
  const { id } = await admin.post('programmes', { name });
  const packs = [];
  for (const [packageName, length] of Object.entries(packages))
    packs.push(await admin.post('paks', { programme: id, name: packageName, ...length }));
  const module = await admin.post('modules', { name: `Start in ${name}`, packages: packs.map((pack) => pack.id) });
  const videos = [await addVideo(admin, module.id, `${name} 1`), await addVideo(admin, module.id, `${name} 2`)];
  return { id, packs, videos, labels: Object.fromEntries(packs.map((pack) => [pack.name, pack.label])) };
}
