// Draws the sample academy's clips: a sun rising over hills, with a quiet chord. Needs ffmpeg.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import sharp from 'sharp';
import { root } from './checkout.js';

const SECONDS = 24;
const FRAMES_PER_SECOND = 15;
const [WIDTH, HEIGHT] = [640, 360];

const clips = [
  { sky: '#F0C6A2', sun: '#FCE6C9', far: '#C8785A', sunX: 460, pitch: 196 },
  { sky: '#F8E6DF', sun: '#E9A98D', far: '#DDB28C', sunX: 200, pitch: 220 },
  { sky: '#CFE0D3', sun: '#FBEFD5', far: '#93B09C', sunX: 340, pitch: 174.6 },
];

/**
 * @param {(typeof clips)[number]} clip
 * @param {number} progress From 0 to 1.
 */
function scene({ sky, sun, far, sunX }, progress) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <rect width="640" height="360" fill="${sky}"/>
    <circle cx="${sunX}" cy="${230 - 140 * progress}" r="64" fill="${sun}"/>
    <path d="M0 230Q130 140 280 210T640 180V360H0Z" fill="${far}"/>
    <path d="M0 292Q180 220 380 274T640 250V360H0Z" fill="#5E806C"/>
    <path d="M0 332Q220 288 420 330T640 322V360H0Z" fill="#1F3A31"/>
  </svg>`;
}

for (const [index, clip] of clips.entries()) {
  const count = SECONDS * FRAMES_PER_SECOND;
  const frames = [];
  for (let frame = 0; frame < count; frame += 1) {
    frames.push(
      await sharp(Buffer.from(scene(clip, frame / count)))
        .removeAlpha()
        .raw()
        .toBuffer(),
    );
  }
  const chord = [1, 1.25, 1.5].map((ratio) => `sin(2*PI*${clip.pitch * ratio}*t)`).join('+');
  const args = [
    `-v error -y -f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${FRAMES_PER_SECOND} -i -`,
    `-f lavfi -i aevalsrc=0.03*(${chord})*sin(PI*t/6)^2:s=22050:d=${SECONDS}`,
    '-c:v libx264 -preset veryslow -crf 26 -g 90 -pix_fmt yuv420p -c:a aac -b:a 16k -movflags +faststart',
  ].flatMap((group) => group.split(' '));
  const file = path.join(root, `assets/demo/clip-${index + 1}.mp4`);
  const { status } = spawnSync('ffmpeg', [...args, file], {
    input: Buffer.concat(frames),
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  if (status !== 0) throw new Error(`ffmpeg did not write ${file}`);
}
