import { AlarmClock, Coffee } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { fullName } from '../../../../common/german';
import { getToday, putOffNeed, showPutOffNeeds, type Need, type Today } from '../../../../contracts/office/needs';
import { pathToCustomerIn } from '../../../../common/paths';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { counted, formatNumber } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Popup } from '../../../ui/modal';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { EmptyState } from '../../../ui/states';
import { Notice } from '../../../ui/notice';
import clsx from 'clsx';

const FIRST_SHOWN = 6;

const badgesAndActions = {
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

const DELAYS = { 'Bis morgen': 1, 'Für drei Tage': 3, 'Für eine Woche': 7, 'Für einen Monat': 30 };

export const pageOf = ({ customer, programmeName }: Need) =>
  pathToCustomerIn(customer.id, programmeName !== undefined && customer.programmeId);

export const putOff = ({ customer, key }: Need, days: number) =>
  api(putOffNeed, { params: customer, input: { key, days } });

function PutOffPopup({ need, onClose }: { need: Need; onClose: () => void }) {
  const choose = useAction((days: number) =>
    saveChange(putOff(need, days), [getToday], 'Zurückgestellt').then(onClose),
  );
  return (
    <Popup title="Zurückstellen" onClose={onClose} lead={`${fullName(need.customer)}: ${need.reason}`}>
      <div className="grid gap-3 sm:grid-cols-2">
        {Object.entries(DELAYS).map(([label, days]) => (
          <Button key={label} onClick={() => choose.run(days)}>
            {label}
          </Button>
        ))}
      </div>
    </Popup>
  );
}

interface NeedRowProps {
  need: Need;
  onAct: () => void;
  onExtend: () => void;
  onPutOff: () => void;
}

function NeedRow({ need, onAct, onExtend, onPutOff }: NeedRowProps) {
  const { customer, programmeName, kind, reason, overdue } = need;
  const { badge, tone, action } = badgesAndActions[kind];
  const name = fullName(customer);
  const offersExtension = kind === 'term-over';
  const label = kind === 'never-logged-in' && customer.invited ? 'Einladen' : action;
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-2 py-3 below-the-fold">
      <Avatar person={customer} url={customer.avatar.url} />
      <div className="min-w-0 flex-1 basis-44">
        <p className="flex flex-wrap items-center gap-x-2">
          <Link to={pageOf(need)} className="min-w-0 font-semibold hover:underline">
            {name}
          </Link>{' '}
          <Badge tone={overdue ? 'danger' : tone}>
            {badge}
            {overdue && ', überfällig'}
          </Badge>
        </p>{' '}
        <p className="text-sm text-muted">
          {programmeName && `${programmeName}: `}
          {reason}
        </p>
      </div>
      <div className={clsx('flex flex-wrap gap-1 max-sm:w-full sm:-mr-2', !offersExtension && 'max-sm:pl-13.5')}>
        {offersExtension && (
          <Button aria-label={`Verlängern: ${name}`} className="mr-1" onClick={onExtend}>
            Verlängern
          </Button>
        )}
        <Button aria-label={`${label}: ${name}`} className="sm:min-w-31" onClick={onAct}>
          {label}
        </Button>
        <IconButton icon={AlarmClock} label={`Zurückstellen: ${name}, ${badge}`} onClick={onPutOff} />
      </div>
    </li>
  );
}

function NothingShown({ putOffCount }: { putOffCount: number }) {
  if (putOffCount > 0) {
    return (
      <EmptyState bare icon={AlarmClock} title="Nur Zurückgestelltes ist noch offen">
        {counted(putOffCount, 'Eintrag kommt', 'Einträge kommen')} von selbst wieder auf die Liste.
      </EmptyState>
    );
  }
  return (
    <EmptyState bare icon={Coffee} title="Heute wartet niemand auf dich">
      Alles ist beantwortet, eingetragen und verschickt.
    </EmptyState>
  );
}

interface NeedsProps {
  today: Today;
  onAct: (need: Need) => void;
  onExtend: (customer: Need['customer']) => void;
}

export function Needs({ today: { needs, total, putOff: putOffCount, putOffOverdue }, onAct, onExtend }: NeedsProps) {
  const { list, shown, showRest } = useFirstFew('needs', needs, FIRST_SHOWN);
  const [delaying, setDelaying] = useState<Need>();
  const showAgain = useAction(() => saveChange(api(showPutOffNeeds), [getToday], 'Alles ist wieder zu sehen'));

  return (
    <Section title="Wer dich heute braucht">
      {needs.length === 0 ? (
        <NothingShown putOffCount={putOffCount} />
      ) : (
        <Rows ref={list} aria-label="Wer dich heute braucht">
          {shown.map((need) => (
            <NeedRow
              key={`${need.customer.id} ${need.key}`}
              need={need}
              onAct={() => onAct(need)}
              onExtend={() => onExtend(need.customer)}
              onPutOff={() => setDelaying(need)}
            />
          ))}
        </Rows>
      )}
      {putOffOverdue > 0 && (
        <Notice tone="warning" className="mb-3">
          {counted(putOffOverdue, 'zurückgestellte Anfrage ist', 'zurückgestellte Anfragen sind')} überfällig.
        </Notice>
      )}
      {(shown.length < total || putOffCount > 0) && (
        <div className="-mb-3 flex flex-wrap items-center justify-center gap-x-2 border-t border-hairline pt-2 text-compact">
          <ShowMore className="" onClick={showRest}>
            {formatNumber(total - shown.length)} mehr anzeigen
          </ShowMore>
          {!showRest && shown.length < total && (
            <p className="p-2 text-muted">Danach noch {formatNumber(total - shown.length)} auf der Liste.</p>
          )}
          {putOffCount > 0 && (
            <Button variant="quiet" icon={AlarmClock} pending={showAgain.pending} onClick={showAgain.run}>
              Zurückgestelltes anzeigen ({formatNumber(putOffCount)})
            </Button>
          )}
        </div>
      )}
      {delaying && <PutOffPopup need={delaying} onClose={() => setDelaying(undefined)} />}
    </Section>
  );
}
