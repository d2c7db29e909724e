import { formatDay } from '../../../../common/german';
import { customerCertificateFile, listFinishesOfCustomer } from '../../../../contracts/learning/ending-office';
import { useCall } from '../../../lib/queries';
import { DownloadButton } from '../../../ui/download-button';
import { Section } from '../../../ui/section';
import { FinisherFeedback } from './finisher-feedback';

/** On a customer's page. It appears once she has finished a programme. */
export function CustomerFinishes({ id }: { id: number }) {
  const finishers = useCall(listFinishesOfCustomer, { id }, { gcTime: 0 }).data ?? [];
  return finishers.map((finisher) => {
    const { programmeId, programmeName, finishedOn, hasCertificate } = finisher;
    return (
      <Section
        key={programmeId}
        title={`Abschluss: ${programmeName}`}
        lead={finishedOn ? `Alle Lektionen abgeschlossen am ${formatDay(finishedOn)}.` : 'Zurzeit nicht abgeschlossen.'}
      >
        <FinisherFeedback finisher={finisher} />
        {hasCertificate && (
          <DownloadButton
            endpoint={customerCertificateFile}
            params={{ id, programme: String(programmeId) }}
            className="mt-4"
          >
            Bescheinigung laden
          </DownloadButton>
        )}
      </Section>
    );
  });
}
