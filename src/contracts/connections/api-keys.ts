import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { nothing, requiredLine } from '../fields';

const apiKey = z.object({
  id: z.number(),
  name: z.string(),
  /** The key's last four characters. */
  ending: z.string(),
  createdAt: z.string(),
  /** To within a minute. */
  lastUsedAt: z.optional(z.string()),
});
export type ShownApiKey = z.output<typeof apiKey>;

export const listApiKeys = defineCall({
  method: 'GET',
  path: 'api-keys',
  access: 'admin',
  summary: 'List the API keys that are not revoked',
  output: z.array(apiKey),
});

export const createApiKey = defineCall({
  method: 'POST',
  takesKey: false,
  path: 'api-keys',
  access: 'admin',
  summary: 'Make an API key. This answer is the only time that it is shown',
  input: z.object({ name: requiredLine }),
  output: z.extend(apiKey, { key: z.string() }),
});

export const revokeApiKey = defineCall({
  method: 'DELETE',
  path: 'api-keys/:id',
  access: 'admin',
  summary: 'Revoke an API key, at once and for good',
  output: nothing,
});
