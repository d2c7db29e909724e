import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Client } from './client';
import { scratchFolder } from './scratch';

export async function download(client: Client, address: string): Promise<string> {
  const response = await client.raw('GET', address);
  if (!response.ok) throw new Error(`GET ${address}: ${response.status}`);
  const file = `${scratchFolder()}/download`;
  writeFileSync(file, Buffer.from(await response.arrayBuffer()));
  return file;
}

const ffprobe = (...args: string[]) =>
  JSON.parse(execFileSync('ffprobe', ['-loglevel', 'error', '-of', 'json', ...args], { encoding: 'utf8' }));

/** What ffprobe finds in the file that the server gives this client. */
export async function probeAt(client: Client, address: string) {
  const file = await download(client, address);
  const { streams, format } = ffprobe('-show_streams', '-show_format', file);
  return {
    file,
    format,
    picture: streams.find(({ codec_type }) => codec_type === 'video'),
    sounds: streams.filter(({ codec_type }) => codec_type === 'audio'),
  };
}

export function keyframeSeconds(file: string): number[] {
  const { packets } = ffprobe('-select_streams', 'v', '-show_entries', 'packet=pts_time,flags', file);
  const times = packets.filter(({ flags }) => flags.startsWith('K')).map(({ pts_time }) => Number(pts_time));
  return times.map((time) => Number((time - times[0]).toFixed(3)));
}

/** In decibels; silence is about -91. */
export function loudness(file: string): number {
  const { stderr } = spawnSync('ffmpeg', ['-i', file, '-vn', '-af', 'volumedetect', '-f', 'null', '-'], {
    encoding: 'utf8',
  });
  return Number(/mean_volume: (\S+)/.exec(stderr)[1]);
}

/** The first frame as a player shows it, shrunk to 4 by 4 grey values. */
export const thumbprint = (file: string): number[] => [
  ...execFileSync('ffmpeg', [
    '-loglevel',
    'error',
    '-i',
    file,
    ...'-frames:v 1 -vf scale=4:4:flags=area -pix_fmt gray -f rawvideo -'.split(' '),
  ]),
];
