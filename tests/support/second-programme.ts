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
