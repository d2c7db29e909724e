import { pathToCustomerIn } from '../../../../common/paths';
import { putOffNeed, type Need, type RowName } from '../../../../contracts/office/needs';
import { api } from '../../../lib/api';

export const kindLooks = {
  support: { badge: 'Support', tone: 'accent', action: 'Antworten' },
  upgrade: { badge: 'Paket', tone: 'done', action: 'Ansehen' },
  thread: { badge: 'Workbook', tone: 'accent', action: 'Lesen' },
  'subscription-ended': { badge: 'Abo beendet', tone: 'danger', action: 'Zugang beenden' },
  payment: { badge: 'Zahlung', tone: 'danger', action: 'Ansehen' },
  'call-unconfirmed': { badge: '1:1 gebucht', tone: 'done', action: 'Bestätigen' },
  'call-due': { badge: '1:1 fällig', tone: 'done', action: 'Eintragen' },
  'term-ending': { badge: 'Endet bald', tone: 'warning', action: 'Verlängern' },
  'term-over': { badge: 'Abgelaufen', tone: 'warning', action: 'Abschließen' },
  'never-logged-in': { badge: 'Nie angemeldet', tone: 'warning', action: 'Schreiben' },
  inactive: { badge: 'Inaktiv', tone: 'warning', action: 'Schreiben' },
  'welcome-package': { badge: 'Willkommenspaket', tone: 'neutral', action: 'Erledigen' },
} as const;

/** A mail is all that such a row asks for. */
export const isAnsweredByMail = ({ kind }: RowName): boolean => kindLooks[kind].action === 'Schreiben';

export const nameOfRow = ({ id, key }: Pick<RowName, 'id' | 'key'>): string => `${id} ${key}`;

export const customersIn = (rows: RowName[]): number[] => [...new Set(rows.map(({ id }) => id))];

export const pageOf = ({ customer, programmeName }: Need) =>
  pathToCustomerIn(customer.id, programmeName !== undefined && customer.programmeId);

export const putOff = ({ customer, key }: Need, days: number) =>
  api(putOffNeed, { params: customer, input: { key, days } });
