import { Calendar } from 'lucide-react';
import { routes } from '../../../../common/paths';
import { useUnseen } from '../../../lib/news';
import { useOwnCalls } from '../../../lib/own-calls';
import { LinkCard } from '../../../ui/link-card';

export function RecordingsBlock() {
  const hasNew = useUnseen('recording').length > 0;
  if (!useOwnCalls().hasRecordings) return null;
  return (
    <LinkCard
      to={routes.recordings}
      picture={<Calendar size={22} />}
      title="Gruppencalls"
      note="Alle Aufzeichnungen"
      isNew={hasNew}
    />
  );
}
