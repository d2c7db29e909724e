import sharp from 'sharp';

/** A profile update with a small picture. */
export async function avatarForm() {
  const picture = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const form = new FormData();
  form.append('avatar', new Blob([picture]), 'a.png');
  return form;
}
