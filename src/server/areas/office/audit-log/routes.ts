import { searchAuditLog, type AuditChange, type AuditSource } from '../../../../contracts/office/audit';
import { fullName } from '../../../../common/german';
import { isoTime } from '../../../platform/clock';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { deletedAccount } from '../../site/audit/entries';

const PAGE = 50;

const withoutPerson: Record<AuditSource, string> = {
  administrator: '',
  import: 'Befehl auf dem Server',
  command: 'Befehl auf dem Server',
  webhook: 'Zahlungsanbieter',
  api: '',
};

export const auditLogRoutes = ({ db }: Services): Route[] => [
  route(searchAuditLog, async ({ input: { before, userId, source } }) => {
    let query = db.selectFrom('audit_entries').selectAll().orderBy('id', 'desc');
    if (before) query = query.where('id', '<', before);
    if (userId) query = query.where('user_id', '=', userId);
    if (source) query = query.where('source', '=', source);
    const found = await query.limit(PAGE + 1).execute();
    const rows = found.slice(0, PAGE);

    const ids = [0, ...rows.flatMap((row) => [row.actor_id ?? 0, row.user_id ?? 0])];
    const people = await db.selectFrom('users').selectAll().where('id', 'in', ids).execute();
    const names = new Map(people.map((person) => [person.id, fullName(person)]));
    const nameOf = (id: number) => names.get(id) ?? deletedAccount(id);
    const keys = await db.selectFrom('api_keys').select(['id', 'name']).where('id', 'in', ids).execute();
    const keyNameOf = (id: number) => `API-Schlüssel „${keys.find((key) => key.id === id)?.name}“`;

    return {
      entries: rows.map((row) => ({
        id: row.id,
        createdAt: isoTime(row.created_at),
        source: row.source,
        actor: row.actor_id ? (row.source === 'api' ? keyNameOf : nameOf)(row.actor_id) : withoutPerson[row.source],
        action: row.action,
        subject: row.user_id ? nameOf(row.user_id) : row.subject,
        userId: row.user_id ?? undefined,
        changes: JSON.parse(row.changes) as AuditChange[],
      })),
      next: found.length > PAGE ? rows.at(-1)?.id : undefined,
    };
  }),
];
