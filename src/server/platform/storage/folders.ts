// The top folders of the storage. Stored data refers to these names, so they must never change.

export const VIDEO_FOLDER = 'videos';
export const ATTACHMENT_FOLDER = 'attachments';
export const CALLS_FOLDER = 'calls';
export const ANSWER_FOLDER = 'answers';
export const AVATAR_FOLDER = 'avatars';
export const BRANDING_FOLDER = 'branding';
export const COVER_FOLDER = 'covers';
export const MAIL_FOLDER = 'mail';
export const PICTURE_FOLDER = 'pictures';
export const SCREENSHOT_FOLDER = 'screenshots';

/** The folders that a full backup includes. Unfinished uploads and earlier backups are left out. */
export const KEPT_FOLDERS = [
  VIDEO_FOLDER,
  ATTACHMENT_FOLDER,
  CALLS_FOLDER,
  ANSWER_FOLDER,
  AVATAR_FOLDER,
  BRANDING_FOLDER,
  COVER_FOLDER,
  MAIL_FOLDER,
  PICTURE_FOLDER,
  SCREENSHOT_FOLDER,
];

/** Holds the copies of the database that the server makes by itself. */
export const BACKUP_FOLDER = 'backups';
