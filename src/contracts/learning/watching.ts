import * as z from 'zod/mini';
import { attachment } from '../content/attachments';
import { video } from '../content/content';
import { defineCall, defineRaw } from '../contract';
import { nothing } from '../fields';
import { limits } from '../../common/limits';
import { question } from '../content/questions';
import { recording } from '../content/recordings';
import { uploadId } from '../content/uploads';

/** What the player plays. Both kinds have captions, notes and a saved position, under the same paths. */
export const watchableKinds = ['videos', 'recordings'] as const;
export type WatchableKind = (typeof watchableKinds)[number];

export interface Watchable {
  kind: WatchableKind;
  id: number;
}

const perKind = <C>(define: (kind: WatchableKind) => C) => ({
  videos: define('videos'),
  recordings: define('recordings'),
});

export const second = z.number().check(z.minimum(0), z.maximum(limits.videoSeconds));

const playback = {
  /** The second at which the caller stopped. */
  seconds: z.number(),
  /** The address of the captions as a WebVTT file. */
  captions: z.optional(z.string()),
  /** Set if its file has been confirmed as lost, and nothing is left to play. */
  lost: z.optional(z.boolean()),
};

export const getVideo = defineCall({
  method: 'GET',
  path: 'videos/:id',
  access: 'user',
  viewable: true,
  summary:
    'Get a lesson that is not locked for the caller, with its description, text, questions, attachments and the second at which she stopped',
  output: z.extend(video, {
    ...playback,
    description: z.string(),
    /** Markdown. */
    text: z.string(),
    questions: z.array(question),
    attachments: z.array(attachment),
  }),
});
export type Lesson = z.output<typeof getVideo.output>;

export const getRecording = defineCall({
  method: 'GET',
  path: 'recordings/:id',
  access: 'user',
  viewable: true,
  summary: 'Get a recording with the second at which the caller stopped',
  output: z.extend(recording, playback),
});

export const savePosition = perKind((kind) =>
  defineCall({
    method: 'PUT',
    path: `${kind}/:id/position`,
    access: 'user',
    summary:
      'Save how far the caller has watched a video or recording, which also marks it as started. With `ageSeconds`, a position that was reached since stays',
    input: z.object({ seconds: second, ageSeconds: z.optional(z.number().check(z.minimum(0))) }),
    output: nothing,
    silent: true,
  }),
);

export const mediaFile = defineRaw({
  method: 'GET',
  path: 'media/:id/:name',
  access: 'user',
  summary:
    'Get an HLS playlist, the segments, the sound or the poster of a video or recording that the caller may watch',
  answer: 'file',
});

const cue = z.object({ start: z.number(), end: z.number(), text: z.string() });
export type Cue = z.output<typeof cue>;

export const getTranscript = perKind((kind) =>
  defineCall({
    method: 'GET',
    path: `${kind}/:id/transcript`,
    access: 'user',
    viewable: true,
    summary: 'Get the captions as plain text with times in seconds',
    output: z.array(cue),
    silent: true,
  }),
);

export const captionsFile = perKind((kind) =>
  defineRaw({
    method: 'GET',
    path: `${kind}/:id/captions`,
    access: 'user',
    summary: 'Get the captions as a WebVTT file',
    answer: 'file',
  }),
);

export const saveCaptions = perKind((kind) =>
  defineCall({
    method: 'PUT',
    path: `${kind}/:id/captions`,
    access: 'admin',
    summary: 'Set the captions from a finished upload of a WebVTT or SRT file',
    input: z.object({ upload: uploadId }),
    output: nothing,
  }),
);

export const deleteCaptions = perKind((kind) =>
  defineCall({
    method: 'DELETE',
    path: `${kind}/:id/captions`,
    access: 'admin',
    summary: 'Remove the captions',
    output: nothing,
  }),
);
