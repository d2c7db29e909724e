import { expect } from '@playwright/test';
import { test, visit } from '../support/browser';
import { addUploadedVideo, encoded } from '../support/course';
import { trackClips } from '../support/track-clips';

test('videos whose tracks differ in number, order and length play to their end, as a stream and as a file', async ({
  page,
  academy: { admin },
}) => {
  test.slow();
  const clips = Object.entries(trackClips);
  for (const [name, { file }] of clips) await addUploadedVideo(admin, 1, name, file());
  await encoded(admin);

  async function expectToEnd(name: string, seconds: number) {
    const video = page.locator('video');
    await video.evaluate((element: any) => void (element.muted = true));
    const playOn = (element: any) => {
      element.playbackRate = 16;
      return element.ended && element.played.start(0) < 1 ? 'ended' : `stands at ${element.currentTime}`;
    };
    await expect
      .configure({ soft: true })
      .poll(() => video.evaluate(playOn), { message: name, intervals: [100] })
      .toBe('ended');
    expect.soft(await video.evaluate((element: any) => element.duration), name).toBeCloseTo(seconds, 0);
  }

  for (const [index, [name, { seconds }]] of clips.entries()) {
    await visit(page, admin, `/videomaterialen/1?video=${index + 1}`);
    await expect(page.locator('video')).toHaveAttribute('src', /^blob:/);
    await expectToEnd(`${name}: stream`, seconds);

    const { url } = await admin.get(`videos/${index + 1}`);
    await page.goto(`${admin.url}/robots.txt`);
    await page.evaluate((src) => {
      document.body.append(Object.assign(document.createElement('video'), { src, muted: true, autoplay: true }));
    }, url);
    await expectToEnd(`${name}: file`, seconds);
  }
});
