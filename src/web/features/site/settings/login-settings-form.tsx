import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import type { Settings } from '../../../../contracts/site/settings';
import { Checkbox } from '../../../ui/field';
import { Section } from '../../../ui/section';
import { SettingsForm } from './settings-form';
import { useSettingsForm } from './use-settings-form';

export function LoginSettingsForm({ settings }: { settings: Settings }) {
  const { field, ...status } = useSettingsForm(settings, ['discreetLogin', 'administratorsNeedCodes']);
  return (
    <SettingsForm form={status} submitLabel="Auswahl speichern">
      <Section
        title="Wer darf wissen, wer dabei ist?"
        lead="Normalerweise sagt die Anmeldung, ob ein Konto unbekannt oder nur das Passwort falsch ist. Das hilft bei Tippfehlern, verrät Fremden aber, wer bei dir Kunde ist."
      >
        <Checkbox
          label="Diskrete Anmeldung"
          hint="Die Anmeldung, „Passwort vergessen“ und der Link zum Anmelden antworten dann allen gleich."
          {...field('discreetLogin')}
        />
      </Section>
      <Section
        title="Schutz für Administratoren"
        lead={
          <>
            Wer hier alles darf, sollte mehr brauchen als ein Passwort. Deine eigenen Einmalcodes richtest du unter{' '}
            <Link to={routes.security} className="text-link">
              Sicherheit
            </Link>{' '}
            ein.
          </>
        }
      >
        <Checkbox
          label="Einmalcodes für Administratoren verlangen"
          hint="Wer noch keine hat, richtet sie beim nächsten Besuch ein."
          {...field('administratorsNeedCodes')}
        />
      </Section>
    </SettingsForm>
  );
}
