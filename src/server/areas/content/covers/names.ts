import { coverFile } from '../../../../contracts/content/covers';
import { urlOf } from '../../../../contracts/contract';
import { COVER_FOLDER } from '../../../platform/storage/folders';

export const coverKey = (name: string) => `${COVER_FOLDER}/${name}`;

export const coverUrl = (name: string) => urlOf(coverFile, { name });

export const coverKeyAt = (url: string) => coverKey(url.slice(coverUrl('').length));

export const coverOf = ({ cover_name }: { cover_name: string | null }) =>
  cover_name ? coverUrl(cover_name) : undefined;
