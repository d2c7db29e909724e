import { Link } from 'react-router';
import { pathTo, routes } from '../../../../common/paths';
import { reminderSettings } from '../../../../contracts/coaching/reminders';
import { listPackages } from '../../../../contracts/content/catalog';
import type { Settings } from '../../../../contracts/site/settings';
import { useCall } from '../../../lib/queries';
import { Checkbox } from '../../../ui/field';
import { Section } from '../../../ui/section';
import { SettingsForm } from './settings-form';
import { useSettingsForm } from './use-settings-form';

export function CoachingForm({ settings }: { settings: Settings }) {
  const { field, ...status } = useSettingsForm(settings, [
    'accessOnlyInTerm',
    'accessEndsWhenCompleted',
    'recordingsOnlySinceStart',
    ...Object.values(reminderSettings),
  ]);
  const packages = Object.values(useCall(listPackages, undefined, { silent: true }).data ?? {});
  const exceptions = packages.some(({ accessEndsWithTerm }) => accessEndsWithTerm !== undefined)
    ? ' Was du unter „Pakete“ für ein Paket gewählt hast, geht vor. Bei neuen Paketen endet der Zugang mit der Laufzeit.'
    : '';
  return (
    <SettingsForm form={status} submitLabel="Einstellungen speichern">
      <Section
        title="Wie lange gilt der Zugang?"
        lead="Ohne Häkchen bleibt er offen, außer in einer Pause. Auch ohne Zugang können sich deine Kunden anmelden und behalten Profil, Notizen und Support."
      >
        <div className="flex flex-col gap-2">
          <Checkbox
            label="Zugang nur während der Laufzeit"
            hint={`Videos und Calls sind vom Starttag bis zum letzten Tag offen.${exceptions}`}
            {...field('accessOnlyInTerm')}
          />
          <Checkbox
            label="Zugang endet mit „Abgeschlossen“"
            hint="Das gilt auch für alle, die du schon abgeschlossen hast."
            {...field('accessEndsWhenCompleted')}
          />
          <Checkbox
            label="Aufzeichnungen erst ab dem eigenen Start"
            hint="Niemand sieht dann Gruppencalls aus der Zeit davor."
            {...field('recordingsOnlySinceStart')}
          />
        </div>
      </Section>
      <Section
        title="Erinnerungen per E-Mail"
        lead="Sie gehen an aktive Kunden in ihrer Laufzeit und lassen sich mit einem Klick abbestellen."
        aside={
          <Link to={pathTo.settings('wortlaut')} className="text-link">
            Wortlaut ändern
          </Link>
        }
      >
        <div className="flex flex-col gap-2">
          <Checkbox
            label="Vor dem Gruppencall"
            hint="Drei Stunden vorher, mit dem Link zur Teilnahme."
            {...field('remindOfCall')}
          />
          <Checkbox
            label="Nach 14 Tagen ohne Besuch"
            hint="Nur einmal pro Abwesenheit."
            {...field('remindOfInactivity')}
          />
          <Checkbox label="Vor dem Ende der Laufzeit" hint="14 Tage vorher." {...field('remindOfTermEnd')} />
        </div>
      </Section>
      <p className="text-sm text-muted">
        Monate und 1:1-Calls stellst du unter{' '}
        <Link to={routes.packages} className="text-link">
          Pakete
        </Link>{' '}
        ein, den Wochentermin unter{' '}
        <Link to={routes.groupCalls} className="text-link">
          Gruppencalls
        </Link>{' '}
        und deine Zeiten für 1:1-Calls unter{' '}
        <Link to={routes.hours} className="text-link">
          Buchungszeiten
        </Link>
        .
      </p>
    </SettingsForm>
  );
}
