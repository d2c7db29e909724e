import sharp from 'sharp';
import type { Client } from './client';

const EVERY_KIND = [
  { kind: 'text', text: 'Wo hast du Ja gesagt?' },
  { kind: 'scale', text: 'Wie leicht fällt dir ein Nein?', scale: { steps: 5, low: 'schwer', high: 'leicht' } },
  { kind: 'choice', text: 'Wo brauchst du eine Grenze?', options: ['Arbeit', 'Familie'] },
  { kind: 'checklist', text: 'Was hast du getan?', options: ['Pause', 'Hilfe', 'Schlaf'] },
  { kind: 'photo', text: 'Fotografiere deinen Brief.' },
];

/** A lesson with these questions, or one of each kind. `to` holds the path of the answer to the last of each kind. */
export async function addQuestions(admin: Client, questions: object[] = EVERY_KIND, moduleId = 1) {
  const { id } = await admin.post(`modules/${moduleId}/videos`, { name: 'Deine drei Grenzen', questions });
  const stored = (await admin.get(`videos/${id}`)).questions;
  const pathOf = ({ id, kind }) => `questions/${id}/${kind === 'photo' ? 'photo' : 'answer'}`;
  const to = Object.fromEntries(stored.map((question) => [question.kind, pathOf(question)]));
  return { id, key: `${moduleId}/${id}`, questions: stored, to };
}

/** A page as a phone takes it: on its side, and with the place where it was taken. */
export const pagePhoto = (background = 'beige') =>
  sharp({ create: { width: 400, height: 300, channels: 3, background } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { ImageDescription: 'Einzigweg 9' } })
    .jpeg()
    .toBuffer();

export async function photoForm(fields = {}, photo?: Buffer) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  form.append('photo', new Blob([photo ?? (await pagePhoto())]), 'seite.jpg');
  return form;
}
