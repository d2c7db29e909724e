import clsx from 'clsx';
import { Copy, Forward, Info, TriangleAlert } from 'lucide-react';
import { getAcademyStatus } from '../../../contracts/office/dashboard';
import { dismissAlert, listAlerts, type Alert } from '../../../contracts/operations/alerts';
import { Button, ButtonLink, OutsideLink } from '../../ui/button';
import { Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { copyToClipboard } from '../../lib/clipboard';
import { mailtoLink } from '../../lib/formats';
import { saveChange } from '../../lib/saving';

function Forwarding({ alert: { title, link, forOperator }, operatorEmail }: { alert: Alert; operatorEmail: string }) {
  const text = `${location.origin}\n${title}\n\n${forOperator ?? ''}`;
  const query = `subject=${encodeURIComponent(title)}&body=${encodeURIComponent(text.replaceAll('\n', '\r\n'))}`;
  return (
    <>
      <OutsideLink variant={link ? 'outlined' : 'filled'} icon={Forward} href={`${mailtoLink(operatorEmail)}?${query}`}>
        Weiterleiten
      </OutsideLink>
      <Button
        variant="quiet"
        icon={Copy}
        aria-label="Meldung kopieren"
        onClick={() => void copyToClipboard(text, 'Die Meldung ist kopiert')}
      >
        Kopieren
      </Button>
    </>
  );
}

function AlertRow({ alert, operatorEmail }: { alert: Alert; operatorEmail: string }) {
  const { kind, urgent, title, advice, link, forOperator, dismissal } = alert;
  const hide = useAction((mark: string) =>
    saveChange(
      api(dismissAlert, { input: { kind, mark } }),
      [listAlerts, getAcademyStatus],
      'Der Hinweis ist ausgeblendet',
    ),
  );
  const Icon = urgent ? TriangleAlert : Info;
  const operator = operatorEmail || 'die Person, die deinen Server betreut,';
  return (
    <li className="grid grid-cols-[auto_1fr] gap-x-3.5 gap-y-2.5 py-4">
      <span
        className={clsx(
          'grid size-9 place-items-center rounded-full',
          urgent ? 'bg-danger-tint text-danger' : 'bg-warning-tint text-warning',
        )}
      >
        <Icon size={18} />
      </span>
      <div className="max-w-3xl min-w-0">
        <h3 className="font-sans text-base font-semibold">
          {urgent && <span className="sr-only">Dringend: </span>}
          {title}
        </h3>
        <p className="mt-0.5 text-compact text-muted">
          {advice}{' '}
          {forOperator &&
            `${link ? 'Kommst du nicht weiter, leite' : 'Bitte leite'} die Meldung an ${operator} weiter.`}
        </p>
        {forOperator && (
          <details className="mt-1 text-sm text-muted">
            <summary className="w-fit cursor-pointer py-1">Technische Meldung</summary>
            <p lang="en" className="rounded-control bg-sunken p-3 wrap-anywhere">
              {forOperator}
            </p>
          </details>
        )}
      </div>
      <div className="col-span-2 flex flex-wrap gap-2 sm:col-span-1 sm:col-start-2">
        {link && (
          <ButtonLink variant="filled" to={link.path}>
            {link.label}
          </ButtonLink>
        )}
        {forOperator && <Forwarding alert={alert} operatorEmail={operatorEmail} />}
        {dismissal && (
          <Button variant="quiet" pending={hide.pending} onClick={() => hide.run(dismissal.mark)}>
            {dismissal.label}
          </Button>
        )}
      </div>
    </li>
  );
}

export function Alerts({ alerts, operatorEmail }: { alerts: Alert[]; operatorEmail: string }) {
  return (
    <Section title="Deine Academy braucht dich">
      <Rows aria-label="Warnungen" className="-mb-3">
        {alerts.map((alert) => (
          <AlertRow key={alert.kind} alert={alert} operatorEmail={operatorEmail} />
        ))}
      </Rows>
    </Section>
  );
}
