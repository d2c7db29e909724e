import { expect } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, expectPlaying, PHONE, test, visit } from '../support/browser';

const GAP = 30;

/** Each picture is its screens side by side: who is logged in, on what, and where. */
const pictures = {
  customer: [
    ['anna', PHONE, '/dashboard'],
    ['anna', PHONE, '/videomaterialen'],
    ['anna', PHONE, '/videomaterialen/5'],
    ['anna', PHONE, '/videomaterialen/5?video=27'],
  ],
  workbook: [
    ['anna', PHONE, '/videomaterialen/43'],
    ['anna', PHONE, '/videomaterialen/43?video=170'],
    ['anna', PHONE, '/workbook'],
    ['eva', PHONE, '/abschluss'],
  ],
  coach: [['admin', DESKTOP, '/dashboard']],
  timeline: [['admin', DESKTOP, '/kunden/4']],
  insights: [['admin', { ...DESKTOP, height: 1200 }, '/einblicke']],
  booking: [
    ['doris', PHONE, '/call-buchen'],
    ['admin', { ...DESKTOP, height: PHONE.height }, '/termine'],
  ],
  access: [['admin', { ...DESKTOP, height: 1020 }, '/kunden/16?bereich=zugaenge']],
  packages: [['admin', DESKTOP, '/package-managment?modul=5']],
};

for (const [name, screens] of Object.entries(pictures)) {
  test(name, async ({ page, demo }) => {
    await (await demo.member('admin')).post('admin/alerts/dismiss', { kind: 'no-offsite', mark: 'for-good' });
    const layers = [];
    let left = GAP;
    for (const [username, viewport, path] of screens) {
      await page.setViewportSize(viewport);
      await visit(page, await demo.member(username), path);
      await page.locator('h1').waitFor();
      await expect(page.locator('[data-skeleton]')).toHaveCount(0);
      if (path.includes('video=27')) await expectPlaying(page);
      else await page.waitForLoadState('networkidle');
      layers.push({ input: await page.screenshot({ animations: 'disabled' }), left, top: GAP });
      left += viewport.width + GAP;
    }
    const canvas = { width: left, height: screens[0][1].height + 2 * GAP, channels: 3, background: '#EFE6DA' };
    await sharp({ create: canvas }).composite(layers).webp({ quality: 85 }).toFile(`docs/screenshots/${name}.webp`);
  });
}
