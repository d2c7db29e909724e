import type { Generated } from 'kysely';
import type { KeptFile } from '../../../contracts/content/bin';
import type { LengthUnit } from '../../../contracts/content/content';
import type { Day, Flag, Time } from './columns';
import type { ProgrammeOrder } from '../../../contracts/content/programmes';
import type { QuestionKind } from '../../../contracts/content/questions';

export interface ContentTables {
  programmes: {
    id: Generated<number>;
    name: string;
    position: number;
    archived: Generated<Flag>;
    order_mode: Generated<ProgrammeOrder>;
    /** Whether its customers may share answers with the coach. */
    allows_sharing: Generated<Flag>;
    allows_offline: Generated<Flag>;
    cover_name: string | null;
  };
  groups: {
    id: Generated<number>;
    programme_id: number;
    name: string;
    starts_on: Day | null;
    community_url: Generated<string>;
  };
  packages: {
    id: Generated<number>;
    programme_id: number;
    /** Unique in the academy, and never changed: calls and files name a package by it. */
    label: string;
    name: string;
    /** Unique within its programme. */
    rank: number;
    active: Flag;
    length_unit: LengthUnit;
    length_count: number;
    /** `oneToOnePlan` as JSON. */
    one_to_one_plan: string;
    includes_mobile_number: Flag;
    includes_calls: Generated<Flag>;
    includes_community: Generated<Flag>;
    includes_workbook: Generated<Flag>;
    includes_welcome_package: Generated<Flag>;
    archived: Generated<Flag>;
    /** Null leaves it to the academy's setting. */
    access_ends_with_term: Flag | null;
    price_text: Generated<string>;
    checkout_url: Generated<string>;
  };
  modules: {
    id: Generated<number>;
    programme_id: number;
    name: string;
    position: number;
    import_name: string | null;
    /** Markdown. */
    introduction: Generated<string>;
    cover_name: string | null;
    /** At most one of the two is set. */
    release_after_days: number | null;
    release_on: Day | null;
    /** An `Audience` as JSON, which makes it a bonus module. Its packages and position then rest. */
    bonus_audience: string | null;
  };
  /** Bonus modules that were given to one person. A row outlasts its module, which may come back from the bin. */
  bonus_gifts: { user_id: number; module_id: number; given_at: Time };
  package_modules: { package_id: number; module_id: number };
  media: {
    id: Generated<number>;
    /** The storage folder for everything that is made from the uploaded file. */
    folder: string;
    upload_id: string | null;
    /** Of the file as it came. */
    fingerprint: string | null;
    /** The file as it came, until there is one that plays and holds all of it. */
    source_key: string | null;
    /** An MP4, WebM, MP3 or M4A that browsers play. */
    file_key: string | null;
    duration_seconds: number | null;
    /** It has only sound. Its poster, if any, is the cover art that the file carried. */
    is_audio: Generated<Flag>;
    has_poster: Generated<Flag>;
    has_stream: Generated<Flag>;
    /** A video's sound is there as a file of its own. 0 for a silent one, and empty until it has been looked at. */
    has_sound: Flag | null;
    /** There is a small MP4 to save. 0 where the playable file is as small, and empty until one is wanted and made. */
    has_small_video: Flag | null;
    step: 'prepare' | 'convert' | 'stream' | 'done';
    percent: Generated<number>;
    /** The failure code at which the step stopped. */
    problem: string | null;
    created_at: Time;
  };
  videos: {
    id: Generated<number>;
    module_id: number;
    name: string;
    position: number;
    description: string;
    link: string | null;
    media_id: number | null;
    /** A new upload, which replaces the video's source once it plays. */
    incoming_media_id: number | null;
    /** The file that the video was added from, by which a later import or dropped folder recognises it. */
    file_name: string | null;
    file_folder: string | null;
    file_fingerprint: string | null;
    /** The poster that the coach picked, which stands in for the one that was made from the file. */
    cover_name: string | null;
    /** Markdown. */
    text: Generated<string>;
    draft: Generated<Flag>;
    /** When its file or link last gave way to another. Earlier positions say nothing about the present one. */
    source_replaced_at: Generated<Time>;
  };
  questions: {
    id: Generated<number>;
    video_id: number;
    position: number;
    kind: QuestionKind;
    text: string;
    /** Both as JSON. */
    options: string | null;
    scale: string | null;
    /** No reference, since the scale that it names may be in the bin or gone. */
    repeats: number | null;
    weekly: Generated<Flag>;
  };
  /** Every stored cover and picked poster, so that a sweep finds those that no `cover_name` names any more. */
  covers: { name: string };
  /** At most one row. Its columns mean what those of `videos` do. */
  welcome_video: {
    id: number;
    link: string | null;
    media_id: number | null;
    incoming_media_id: number | null;
    cover_name: string | null;
  };
  recordings: {
    id: Generated<number>;
    /** The name of its file in the calls folder. */
    name: string;
    title: string;
    /** YYYY-MM-DD. */
    date: string;
    hidden: Flag;
    /** An `Audience` as JSON. Null means the packages that include calls. */
    audience: string | null;
    media_id: number;
    /** The sizes at which its files were last read; null when missing. Times would change with every backup. */
    file_bytes: number | null;
    captions_bytes: number | null;
    /** The size that its file had when it went missing, by which it is recognised when it returns. */
    missing_bytes: number | null;
    fingerprint: string | null;
    upload_id: string | null;
    /** Set while it is in the bin. Its file stays in the calls folder until then. */
    kept_id: number | null;
  };
  /** `cues` is a JSON list of `Cue`. */
  captions: { id: Generated<number>; video_id: number | null; recording_id: number | null; cues: string };
  attachments: {
    id: Generated<number>;
    kind: 'video' | 'module' | 'workbook';
    video_id: number | null;
    module_id: number | null;
    name: string;
    file_key: string;
    bytes: number;
    fingerprint: string | null;
    upload_id: string | null;
  };
  /** The pictures of texts. `unused_since` is when a sweep first found one in no text. */
  pictures: { name: string; unused_since: Time | null };
  /** The bin. `contents` is `KeptContents` as JSON. */
  kept_files: {
    id: Generated<number>;
    kind: KeptFile['kind'];
    name: string;
    place: string;
    contents: string;
    removed_at: Time;
  };
}
