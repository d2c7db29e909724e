import { expect, test } from 'vitest';
import { placeholdersIn } from '../../src/common/placeholders';
import { quotedTexts } from '../../src/common/texts';
import { startAcademy } from '../support/academy';
import { refusal } from '../support/client';

async function start() {
  const academy = await startAcademy();
  return {
    ...academy,
    polish: (polishedGerman: boolean) => academy.admin.patch('settings', { polishedGerman }),
    reword: (name: string, text: string) => academy.admin.put(`wording/texts/${name}`, { text }),
    shown: async (): Promise<Record<string, string>> => ({
      ...quotedTexts,
      ...(await academy.guest.get('site')).texts,
    }),
  };
}

test('one switch, off at first, leaves no "Sie", no capital "Dein" and no straight quotes, and changes no code', async () => {
  const { admin, guest, polish, shown } = await start();
  const rough = async () => Object.values(await shown()).filter((text) => /\bSie\b|\w (Dein|Du\b)|"|#/.test(text));
  expect((await guest.get('site')).texts).toEqual({});
  expect(await rough()).not.toEqual([]);

  await polish(true);
  await polish(true);
  expect(await rough()).toEqual([]);
  expect(await shown()).toMatchObject({ play: 'Ansehen', preview: 'Vorschau', unnamedPackage: 'Ohne Namen' });
  for (const [name, text] of Object.entries(await shown()))
    expect(placeholdersIn(text), name).toEqual(placeholdersIn(quotedTexts[name]));
  expect((await guest.send('POST', 'login', { username: 'coach', password: 'falsch' })).body).toEqual([
    'wrong-password',
    false,
  ]);
  expect((await admin.get('admin/status')).polishedGerman).toBe(true);
  expect(JSON.stringify(await admin.post('audit-log/search', {})).match(/Geschliffenes Deutsch/g)).toHaveLength(1);

  await polish(false);
  expect((await guest.get('site')).texts).toEqual({});
});

test("the coach's own wording wins, also where it is the original, and outlasts the switch", async () => {
  const { admin, guest, polish, reword, shown } = await start();
  await reword('logout', 'Tschüss');
  await polish(true);
  await reword('courseProgress', quotedTexts.courseProgress);
  expect(await shown()).toMatchObject({ logout: 'Tschüss', courseProgress: quotedTexts.courseProgress });
  expect((await admin.get('wording/texts')).texts).toContainEqual({
    name: 'logout',
    original: 'Abmeldung',
    polished: 'Abmelden',
    standard: 'Abmelden',
    own: 'Tschüss',
  });

  await reword('courseProgress', 'Dein Fortschritt');
  await polish(false);
  expect((await guest.get('site')).texts).toEqual({ logout: 'Tschüss' });
  expect(await admin.send('PUT', 'wording/texts/__proto__', { text: 'x' })).toEqual(refusal(404, 'not-found'));
});

test('her word for "Vorschau" is also on the play button, until she gives that one of its own', async () => {
  const { polish, reword, shown } = await start();
  await reword('preview', 'Öffnen');
  await polish(true);
  expect(await shown()).toMatchObject({ play: 'Öffnen', preview: 'Öffnen' });
  await reword('play', 'Los');
  expect(await shown()).toMatchObject({ play: 'Los', preview: 'Öffnen' });
});
