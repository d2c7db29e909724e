import type { LeftOut } from '../../../../contracts/messaging/outbox';
import { counted } from '../../../lib/formats';
import { NameList } from '../../../ui/name-list';
import { Notice } from '../../../ui/notice';

export function LeftOutNotice({ leftOut }: { leftOut: LeftOut[] }) {
  if (leftOut.length === 0) return null;
  const unsubscribed = leftOut.flatMap(({ name }) => name ?? []);
  const gone = leftOut.length - unsubscribed.length;
  return (
    <Notice tone="warning">
      <p className="font-semibold">{counted(leftOut.length, 'Person bekommt', 'Personen bekommen')} sie nicht.</p>
      {unsubscribed.length > 0 && <NameList label="Rundmails abbestellt" names={unsubscribed} />}
      {gone > 0 && <p>{counted(gone, 'Konto gibt', 'Konten gibt')} es nicht mehr.</p>}
    </Notice>
  );
}
