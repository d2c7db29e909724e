import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { id } from '../fields';

const auditSource = z.enum(['administrator', 'import', 'webhook', 'command', 'api']);
export type AuditSource = z.output<typeof auditSource>;

/** Without `from` and `to`, the value is a secret. */
export const auditChange = z.object({ field: z.string(), from: z.optional(z.string()), to: z.optional(z.string()) });
export type AuditChange = z.output<typeof auditChange>;

const auditEntry = z.object({
  id: z.number(),
  createdAt: z.string(),
  source: auditSource,
  /** These three are in German: who did what to whom or what. */
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  userId: z.optional(z.number()),
  changes: z.array(auditChange),
});
export type AuditEntry = z.output<typeof auditEntry>;

export const searchAuditLog = defineCall({
  method: 'POST',
  takesKey: false,
  onlyReads: true,
  path: 'audit-log/search',
  access: 'admin',
  summary: 'Fifty entries of the audit log, newest first. `next` is the `before` of the following ones',
  input: z.partial(z.object({ before: id, userId: id, source: auditSource })),
  output: z.object({ entries: z.array(auditEntry), next: z.optional(z.number()) }),
});
