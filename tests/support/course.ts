import { clip } from './clips';
import type { Client } from './client';
import { waitFor } from './scratch';

export const packageLabels = ['WildHeart Basic', 'WildHeart Elite', 'WildHeart Ultimate'];

/** Appends a video whose address names it, so that a test can search answers for it. */
export async function addVideo(admin: Client, moduleId: number, name: string, source?) {
  const video = await admin.post(`modules/${moduleId}/videos`, {
    name,
    ...(source ?? { url: `https://videos.example.org/secret-${encodeURIComponent(name)}.mp4` }),
  });
  return { ...video, key: `${moduleId}/${video.id}` };
}

export const addUploadedVideo = async (admin: Client, moduleId: number, name: string, file: string | Buffer = clip()) =>
  addVideo(admin, moduleId, name, { upload: await admin.upload(file) });

/** Module 1 with the videos A, B and C, and module 2 with D and E. */
export async function addCourse(admin: Client, add = addVideo) {
  return {
    A: await add(admin, 1, 'A'),
    B: await add(admin, 1, 'B'),
    C: await add(admin, 1, 'C'),
    D: await add(admin, 2, 'D'),
    E: await add(admin, 2, 'E'),
  };
}

/** Gives the user as the last completion left her. */
export async function complete(customer: Client, ...videos: { key: string }[]) {
  let user;
  for (const { key } of videos) ({ user } = await customer.post('user/updateprogress', { completed: key }));
  return user;
}

export const progressOf = async (customer: Client) => (await customer.post('user/refresh')).user.progress;

export const SRT =
  '1\n00:00:01,000 --> 00:00:03,500\nSchön, dass du da bist.\n\n2\n00:00:12,000 --> 00:00:14,000\nEin Nein ist ein ganzer Satz.\n';

/** `path` is `videos/1` or `recordings/1`. */
export const addCaptions = async (admin: Client, path: string, text = SRT) =>
  admin.put(`${path}/captions`, { upload: await admin.upload(Buffer.from(text)) });

/** `path` is `videos/1` or `modules/1`. */
export const addAttachment = async (admin: Client, path: string, name = 'Blatt.pdf', content = '%PDF') =>
  admin.post(`${path}/attachments`, { name, upload: await admin.upload(Buffer.from(content)) });

export const addRecording = async (admin: Client, name = 'Call.mp4', file: string | Buffer = clip(), details = {}) =>
  admin.post('recordings', { name, upload: await admin.upload(file), ...details });

export const encoded = (admin: Client) =>
  waitFor('the encoding', async () => (await admin.get('processing')).length === 0);

/** The sound is made beside the steps that `encoded` waits for. `path` is `videos/1` or `recordings/1`. */
export const soundOf = (admin: Client, path: string): Promise<string> =>
  waitFor('the sound', async () => (await admin.get(path)).sound);

export async function emptyBin(admin: Client) {
  for (const { id } of await admin.get('bin')) await admin.delete(`bin/${id}`);
}
