import { useState } from 'react';
import { listCustomerThreads } from '../../../../contracts/coaching/threads';
import { useCall } from '../../../lib/queries';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';
import { ThreadPopup } from './thread-popup';
import { ThreadRows } from './thread-rows';

/** What one customer shares, on her page. It is absent while she shares nothing. */
export function CustomerThreads({ id }: { id: number }) {
  const query = useCall(listCustomerThreads, { id }, { gcTime: 0 });
  const [openId, setOpenId] = useState<number>();
  if (!query.data) return query.isError && <FailedQuery query={query} />;
  return (
    <>
      {query.data.length > 0 && (
        <Section title="Geteilte Antworten" lead="Alles andere im Workbook bleibt privat.">
          <ThreadRows label="Geteilte Antworten" threads={query.data} firstShown={4} withoutSender onOpen={setOpenId} />
        </Section>
      )}
      {openId && <ThreadPopup id={openId} onOpen={setOpenId} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
