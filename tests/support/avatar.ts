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

/** A form with one picture of one colour, which carries the name of its photographer. */
export async function pictureForm(field: string, background = 'teal') {
  const picture = await sharp({ create: { width: 1600, height: 900, channels: 3, background } })
    .withExif({ IFD0: { Artist: 'Fotografin' } })
    .jpeg()
    .toBuffer();
  const form = new FormData();
  form.append(field, new Blob([picture]), 'bild.jpg');
  return form;
}
