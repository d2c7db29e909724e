import { nameOfPackage } from '../../../../common/package-name';
import type { SharedAccess } from '../../../../contracts/connections/connect';
import type { WebhookEvent } from '../../../../contracts/connections/webhooks';
import { found } from '../../../platform/errors';
import { programmeById } from '../../content/catalog/catalog';
import type { Rules } from '../../membership/model';
import type { Report } from './webhooks';

const extras: Record<WebhookEvent, object> = {
  'customer.enrolled': { reason: 'new', source: 'coach' },
  'module.finished': { module: { id: 0, name: 'Beispielmodul', number: 1 } },
  'programme.finished': {},
  'access.ended': { barrier: 'term-ended', reason: 'term-ended' },
};

/** Has every field of a real message, since automation tools learn the fields from the first one. */
export function sampleReport({ catalog, today }: Rules, event: WebhookEvent): Report {
  const { details } = found(catalog.packages[0]);
  const { id, name } = programmeById(catalog, details.programmeId);
  const access: SharedAccess = {
    programme: { id, name },
    package: { label: details.label, name: nameOfPackage(details) },
    group: { id: 0, name: 'Beispielgruppe' },
    start: today,
    end: today,
    barrier: null,
  };
  const customer = { id: 0, email: 'anna.beispiel@example.org', firstname: 'Anna', lastname: 'Beispiel' };
  return { event, isTest: true, data: { customer, ...access, ...extras[event] } };
}
