import sharp from 'sharp';
import { extractText, getDocumentProxy } from 'unpdf';
import type { Client } from './client';

/** The text of each page, on one line. */
export async function pagesOf(pdf: Uint8Array): Promise<string[]> {
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(pdf)));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export async function downloadWorkbook(customer: Client): Promise<Buffer> {
  const response = await customer.raw('GET', 'user/workbook/pdf');
  if (response.status !== 200) throw new Error(`No workbook: ${response.status} ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

/** Gives the lesson with the ids of its questions. A question that is only a text asks for one. */
export async function addQuestions(admin: Client, moduleId: number, name: string, asked: (string | object)[]) {
  const questions = asked.map((each) => (typeof each === 'string' ? { kind: 'text', text: each } : each));
  const { id } = await admin.post(`modules/${moduleId}/videos`, { name, questions });
  const ids: number[] = (await admin.get(`videos/${id}`)).questions.map((question) => question.id);
  return { id, key: `${moduleId}/${id}`, ids };
}

/** Noise, which a JPEG cannot make small. */
export async function photoForm(width = 300, height = 400) {
  const noise = { type: 'gaussian', mean: 200, sigma: 20 } as const;
  const photo = sharp({ create: { width, height, channels: 3, background: 'white', noise } });
  const form = new FormData();
  form.append('photo', new Blob([await photo.jpeg().toBuffer()]), 'seite.jpg');
  return form;
}
