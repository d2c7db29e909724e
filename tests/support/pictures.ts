import sharp from 'sharp';
import type { Client } from './client';

export const plainImage = (width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 3, background: '#c8795a' } });

export function imageForm(image: Buffer): FormData {
  const form = new FormData();
  form.append('image', new Blob([image]), 'bild');
  return form;
}

export async function addPicture(admin: Client, image?: Buffer) {
  const { name, markdown } = await admin.post('pictures', imageForm(image ?? (await plainImage().png().toBuffer())));
  return { name, markdown, path: `pictures/${name}` };
}
