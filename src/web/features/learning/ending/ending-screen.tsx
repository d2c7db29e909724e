import { Flag } from 'lucide-react';
import { formatDay } from '../../../../common/german';
import { routes } from '../../../../common/paths';
import { getEnding, type Finish } from '../../../../contracts/learning/ending';
import { counted } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { isAdministrator, useUser } from '../../../lib/session';
import { privatePlace } from '../../../lib/viewing';
import { ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { EmptyState, FailedQuery, Skeleton } from '../../../ui/states';
import { Comparisons } from './comparisons';
import { Farewell } from './farewell';
import { FeedbackSection } from './feedback-section';
import { Keepsakes } from './keepsakes';
import { pathToEnding } from './links';
import { OfferCard } from './offer-card';

const TITLE = 'Dein Abschluss';

const summaryOf = ({ finishedOn, moduleCount, lessonCount }: Finish) =>
  `${counted(moduleCount, 'Modul', 'Module')} und ${counted(lessonCount, 'Lektion', 'Lektionen')}, abgeschlossen am ${formatDay(finishedOn)}.`;

function NoEnding() {
  return (
    <EmptyState
      icon={Flag}
      title="Hier gibt es noch nichts für dich"
      action={
        <ButtonLink to={routes.dashboard} variant="filled">
          Zum Dashboard
        </ButtonLink>
      }
    >
      Wenn dein Programm einen Abschluss hat, findest du ihn nach der letzten Lektion hier.
    </EmptyState>
  );
}

/** The coach sees it as a preview. */
export function EndingScreen({ programmeId }: { programmeId: number }) {
  const user = useUser();
  const isPreview = isAdministrator(user);
  // Undoing a lesson and writing an answer change it, so no earlier answer is shown.
  const query = useCall(getEnding, { id: programmeId }, { gcTime: 0 });
  const { data: ending } = query;
  if (ending === undefined && !query.isError) return <Skeleton className="h-dvh max-w-3xl" />;
  if (!ending)
    return (
      <Page title={TITLE} narrow>
        {ending === null ? <NoEnding /> : <FailedQuery query={query} />}
      </Page>
    );

  const { programmeName, finish } = ending;
  const firstname = isPreview ? 'Anna' : user.firstname;
  return (
    <Page
      title={finish ? `Du hast es geschafft${firstname && `, ${firstname}`}.` : TITLE}
      tabTitle={TITLE}
      eyebrow={programmeName}
      lead={finish && summaryOf(finish)}
      back={isPreview ? { to: pathToEnding(programmeId), label: 'Zurück zum Bearbeiten' } : undefined}
      narrow
    >
      {isPreview && (
        <Notice>
          So sieht das Gespeicherte für eine Beispielkundin mit dem kleinsten Paket aus. Wer Übungen beantwortet hat,
          sieht dazu die eigenen ersten und letzten Antworten. Nach der Rückmeldung folgt die Frage, ob du daraus
          zitieren darfst.
        </Notice>
      )}
      {finish && <Farewell text={finish.farewell} />}
      {finish && privatePlace('lookBack')}
      {finish && finish.comparisons.length > 0 && <Comparisons pairs={finish.comparisons} />}
      {finish && <Keepsakes programmeId={programmeId} hasCertificate={finish.hasCertificate} />}
      <FeedbackSection key={programmeId} ending={ending} isPreview={isPreview} />
      {finish?.offer && <OfferCard offer={finish.offer} />}
    </Page>
  );
}
