import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Checklist } from '../../../../contracts/office/dashboard';
import { pathTo, routes } from '../../../../common/paths';
import { ButtonLink } from '../../../ui/button';
import { Section } from '../../../ui/section';
import type { MailServerState } from '../../../../contracts/messaging/mail';

const allSteps: { key: keyof Checklist; title: string; text: string; action: string; to: string }[] = [
  {
    key: 'content',
    title: 'Videos hinzufügen',
    text: 'Gib deinen Modulen Namen und lade die ersten Videos hoch.',
    action: 'Zu den Paketen',
    to: routes.packages,
  },
  {
    key: 'links',
    title: 'Links eintragen',
    text: 'Gruppencall, Terminbuchung, Community und deine Webseite.',
    action: 'Zu den Links',
    to: pathTo.settings('links'),
  },
  {
    key: 'mail',
    title: 'E-Mail-Versand einrichten',
    text: 'Damit Einladungen und Passwort-Links ankommen.',
    action: 'Zum Mailserver',
    to: pathTo.settings('mail'),
  },
  {
    key: 'customer',
    title: 'Ersten Kunden anlegen',
    text: 'Eine E-Mail-Adresse genügt.',
    action: 'Kunden hinzufügen',
    to: routes.addCustomer,
  },
  {
    key: 'backup',
    title: 'Sicherung einrichten',
    text: 'Mit Sicherung und Notfallblatt überstehen deine Videos und Kunden einen Ausfall des Servers.',
    action: 'Zur Sicherung',
    to: pathTo.settings('sicherung'),
  },
];

/** The mail step is done only once a mail has left. These say what is missing after the server is entered. */
const mailStepTexts: Partial<Record<MailServerState, { text: string; action: string }>> = {
  untested: { text: 'Der Mailserver ist eingetragen. Prüfe ihn mit einer Testmail.', action: 'Zur Testmail' },
  failing: { text: 'Mit diesen Angaben ließ sich die letzte E-Mail nicht senden.', action: 'Angaben prüfen' },
};

interface FirstStepsProps {
  checklist: Checklist;
  serverState: MailServerState;
  /** A choice that she may leave as it is, so it counts as no step. */
  offer: ReactNode;
}

export function FirstSteps({ checklist, serverState, offer }: FirstStepsProps) {
  const steps = allSteps.map((step) => (step.key === 'mail' ? { ...step, ...mailStepTexts[serverState] } : step));
  const open = steps.filter(({ key }) => !checklist[key]);
  if (open.length === 0) return null;
  return (
    <Section title="Deine ersten Schritte" aside={`${steps.length - open.length} von ${steps.length} erledigt`}>
      <ol className="divide-y divide-hairline border-y border-hairline">
        {steps.map((step, index) => {
          const done = checklist[step.key];
          return (
            <li key={step.key} className="flex min-h-18 flex-wrap items-center gap-x-3.5 gap-y-2 py-3">
              <span
                aria-hidden
                className={clsx(
                  'grid size-9 place-items-center rounded-full',
                  done ? 'bg-done text-on-fill' : 'bg-sunken text-muted',
                )}
              >
                {done ? <Check size={18} /> : index + 1}
              </span>
              <div className="min-w-48 flex-1">
                <p className="font-semibold">{step.title}</p>
                <p className={clsx('text-sm', done ? 'text-done' : 'text-muted')}>{done ? 'Erledigt' : step.text}</p>
              </div>
              {!done && (
                <ButtonLink
                  to={step.to}
                  variant={step === open[0] ? 'filled' : 'outlined'}
                  className="max-sm:ml-12.5 sm:w-46"
                >
                  {step.action}
                </ButtonLink>
              )}
            </li>
          );
        })}
      </ol>
      <div className="mt-3 -mb-3">{offer}</div>
    </Section>
  );
}
