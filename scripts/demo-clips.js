// Draws the sample academy's clips, a sun rising over hills with a quiet chord, and its audio and pictures. Needs ffmpeg.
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
  const sound = ['-v', 'error', '-y', '-i', file, ...'-vn -c:a copy -movflags +faststart'.split(' ')];
  if (spawnSync('ffmpeg', [...sound, file.replace(/mp4$/, 'm4a')], { stdio: 'inherit' }).status !== 0)
    throw new Error(`ffmpeg did not write the sound of ${file}`);
}

const portrait = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320">
  <rect width="320" height="320" fill="#F0C6A2"/>
  <path d="M80 220V140a80 84 0 0 1 160 0v80Z" fill="#5A3A2A"/>
  <path d="M40 320q10-86 120-86t120 86Z" fill="#2F5D4B"/>
  <path d="M138 200h44v38q-22 22-44 0Z" fill="#EBBF9F"/>
  <path d="M106 140q40-8 66-44 14 30 42 42v16a54 60 0 0 1-108 0Z" fill="#F8D9C0"/>
  <path d="M128 156q9-8 18 0M174 156q9-8 18 0M144 184q16 14 32 0" fill="none" stroke="#5A3A2A" stroke-width="5" stroke-linecap="round"/>
</svg>`;
const night = { sky: '#2B4A5A', sun: '#FBEFD5', far: '#4A6F73', sunX: 350, pitch: 146.8 };
const dusk = { sky: '#E9A98D', sun: '#FCE6C9', far: '#A5402D', sunX: 260, pitch: 0 };

/** @param {string} name */
const asset = (name) => path.join(root, 'assets/demo', name);

await sharp(Buffer.from(portrait)).jpeg().toFile(asset('portrait.jpg'));
await sharp(Buffer.from(scene(dusk, 0.45)), { density: 144 })
  .jpeg()
  .toFile(asset('cover.jpg'));
await sharp(asset('meditation.jpg')).resize(960, 720, { position: 'top' }).webp().toFile(asset('picture.webp'));
await sharp(Buffer.from(scene(night, 0.9)), { density: 144 })
  .resize(720, 720)
  .jpeg()
  .toFile(asset('meditation.jpg'));

const hum = `aevalsrc=0.04*(sin(2*PI*${night.pitch}*t)+sin(3*PI*${night.pitch}*t))*sin(PI*t/10)^2:s=16000:d=60`;
const { status } = spawnSync(
  'ffmpeg',
  [...`-v error -y -f lavfi -i ${hum} -b:a 8k`.split(' '), asset('meditation.mp3')],
  { stdio: 'inherit' },
);
if (status !== 0) throw new Error('ffmpeg did not write the meditation');
