import { Link } from 'react-router';
import { pathTo, routes } from '../../../../common/paths';
import { customerData, ownData } from '../../../../contracts/office/privacy';
import { ButtonLink } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { Section } from '../../../ui/section';

export function OwnData() {
  return (
    <Section title="Deine Daten" lead="Dein Konto, dein Fortschritt, deine Notizen und Nachrichten in einer Datei.">
      <div className="flex flex-col gap-2 sm:flex-row">
        <DownloadButton endpoint={ownData} params={{ format: 'html' }}>
          Zum Lesen herunterladen
        </DownloadButton>
        <DownloadButton endpoint={ownData} params={{ format: 'json' }} variant="quiet">
          Als JSON
        </DownloadButton>
      </div>
      <p className="mt-3 text-sm text-muted">
        JSON ist für andere Programme gedacht. Wenn wir dein Konto löschen sollen,{' '}
        <Link to={routes.support} className="text-link">
          schreib uns
        </Link>
        .
      </p>
    </Section>
  );
}

export function CustomerData({ id }: { id: number }) {
  return (
    <Section
      title="Datenschutz"
      lead="Die Auskunft enthält deine Notizen zu dieser Person, aber nicht deren private Notizen."
    >
      <div className="flex flex-wrap gap-2">
        <DownloadButton endpoint={customerData} params={{ id, format: 'html' }}>
          Auskunft
        </DownloadButton>
        <DownloadButton endpoint={customerData} params={{ id, format: 'json' }} variant="quiet">
          Als JSON
        </DownloadButton>
        <ButtonLink to={pathTo.auditLog(id)} variant="quiet">
          Protokoll
        </ButtonLink>
      </div>
    </Section>
  );
}
