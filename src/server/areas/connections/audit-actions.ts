import { nameOfPackage } from '../../../common/package-name';
import { createApiKey, revokeApiKey } from '../../../contracts/connections/api-keys';
import { eraseSignup, saveSignupPage, signupWarningTexts } from '../../../contracts/connections/signup-pages';
import {
  createWebhook,
  deleteWebhook,
  eventTitles,
  testWebhook,
  updateWebhook,
} from '../../../contracts/connections/webhooks';
import { logCall, logCreation, logEdit, type AuditAction, type SubjectReader } from '../site/audit/actions';
import { yesOrNo } from '../site/audit/entries';
import { acceptedOn, readOffer } from './signup/pages';
import { eventsOf } from './webhooks/webhooks';

const pageSubject: SubjectReader = async (db, id) => {
  const { details, page } = (await readOffer(db, id)) ?? {};
  if (!details) return undefined;
  const accepted = page ? acceptedOn(page).map((warning) => signupWarningTexts[warning]) : [];
  return {
    name: nameOfPackage(details),
    fields: {
      Eingeschaltet: yesOrNo(page?.is_on),
      Überschrift: page?.title ?? '',
      Text: page?.text ?? '',
      'Trotz Warnung für alle': accepted.join('; '),
    },
  };
};

const keySubject: SubjectReader = (db, id) =>
  db.selectFrom('api_keys').select('name').where('id', '=', id).executeTakeFirst();

/** Whoever knows a webhook's whole address can send to it, so the log shows only its host. */
const webhookSubject: SubjectReader = async (db, id) => {
  const webhook = await db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst();
  if (!webhook) return undefined;
  const { name, url, is_on } = webhook;
  const events = eventsOf(webhook).map((event) => eventTitles[event]);
  return {
    name,
    fields: {
      Name: name,
      Empfänger: new URL(url).host,
      Adresse: { secret: url },
      Meldungen: events.join(', '),
      Eingeschaltet: yesOrNo(is_on),
    },
  };
};

export const auditActions: AuditAction[] = [
  logEdit(saveSignupPage, 'Anmeldeseite geändert', pageSubject),
  logCall(eraseSignup, 'Unbestätigte Anmeldung gelöscht'),
  logCreation(createApiKey, 'API-Schlüssel angelegt', 'api_keys', keySubject),
  logCall(revokeApiKey, 'API-Schlüssel widerrufen', keySubject),
  logCreation(createWebhook, 'Webhook angelegt', 'webhooks', webhookSubject),
  logEdit(updateWebhook, 'Webhook geändert', webhookSubject),
  logCall(deleteWebhook, 'Webhook gelöscht', webhookSubject),
  logCall(testWebhook, 'Webhook getestet', webhookSubject),
];
