import { Reply } from 'lucide-react';
import { pathTo } from '../../../../common/paths';
import { listOwnRequests, withdrawUpgradeIn } from '../../../../contracts/coaching/requests';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { refetch, useCall } from '../../../lib/queries';
import { useUser } from '../../../lib/session';
import { accountCalls } from '../../../lib/stale';
import { toast } from '../../../lib/toasts';
import { Button, ButtonLink } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { RequestMessages } from './request-messages';

/** The coach may have decided since the page was loaded, and then nothing is withdrawn. */
async function withdrawRequest(id: number, programmeId: number): Promise<void> {
  await api(withdrawUpgradeIn, { params: { id: programmeId } });
  const status = (await api(listOwnRequests)).find((request) => request.id === id)?.status;
  if (status === 'withdrawn') toast.success('Deine Anfrage ist zurückgezogen');
  else toast.notice(`Deine Anfrage war schon ${status === 'accepted' ? 'angenommen' : 'entschieden'}`);
  await refetch(...accountCalls);
}

export function PendingUpgrade() {
  const { programmeId } = useUser().pack;
  const pending = useCall(listOwnRequests).data?.find(
    (request) => request.pending && request.upgrade?.programmeId === programmeId,
  );
  const withdraw = useAction(withdrawRequest);
  if (!pending) return null;
  return (
    <Section
      title={`Deine Anfrage läuft: ${pending.upgrade?.to ?? ''}`}
      lead="Sie ist angekommen, und wir melden uns per E-Mail bei dir. Eine neue Anfrage ersetzt diese."
    >
      <RequestMessages request={pending} reader="customer" />
      <div className="mt-4 flex flex-wrap gap-2">
        {pending.replies.length > 0 && (
          <ButtonLink icon={Reply} to={pathTo.ownRequest(pending.id)}>
            Antworten
          </ButtonLink>
        )}
        <Button pending={withdraw.pending} onClick={() => withdraw.run(pending.id, programmeId)}>
          Anfrage zurückziehen
        </Button>
      </div>
    </Section>
  );
}
