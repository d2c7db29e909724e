import * as z from 'zod/mini';
import { id } from '../fields';

const ids = z.array(id).check(z.maxLength(500));

/** Everybody who has access today through one of these programmes, packages or groups. */
export const audience = z.object({ programmes: ids, packages: ids, groups: ids });
export type Audience = z.output<typeof audience>;
