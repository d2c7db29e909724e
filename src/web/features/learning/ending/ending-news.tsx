import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import type { EndingNews } from '../../../../contracts/office/dashboard';
import { counted } from '../../../lib/formats';
import { Notice } from '../../../ui/notice';

function whoHasFinished({ finishes, latestName = 'Jemand' }: EndingNews): string {
  if (finishes === 1) return `${latestName} hat alle Lektionen abgeschlossen.`;
  return `${latestName} und ${counted(finishes - 1, 'weitere Person', 'weitere')} haben alle Lektionen abgeschlossen.`;
}

/** On the coach's dashboard. It is one notice, however many pass through a challenge. */
export function EndingNewsNotice({ news }: { news: EndingNews }) {
  const { finishes, feedback, narrowings } = news;
  const sentences = [
    finishes > 0 && whoHasFinished(news),
    feedback > 0 && `${counted(feedback, 'neue Rückmeldung wartet', 'neue Rückmeldungen warten')} auf dich.`,
    narrowings > 0 &&
      `${counted(narrowings, 'Erlaubnis zum Zitieren wurde', 'Erlaubnisse zum Zitieren wurden')} eingeschränkt oder zurückgenommen.`,
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <Notice tone={narrowings > 0 ? 'warning' : 'done'}>
      {sentences.join(' ')} <Link to={routes.feedback}>Abschlüsse ansehen</Link>
    </Notice>
  );
}
