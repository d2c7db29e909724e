import { useQuery } from '@tanstack/react-query';
import { routes } from '../../../../common/paths';
import { getLinkedReminder, resubscribe, unsubscribe } from '../../../../contracts/coaching/reminders';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import { keyOf, queryClient } from '../../../lib/queries';
import { Button, ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Loaded, Skeleton } from '../../../ui/states';
import { reminderNames } from './choices';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';

/** Marks the address of a page that has unsubscribed, so that loading it again only shows her choice. */
const USED = 'erledigt';

/**
 * Unsubscribes as soon as the page opens. That takes a POST, so a mail scanner that fetches the link changes nothing.
 */
export function Unsubscribed({ token }: { token: string }) {
  const [search, setSearch] = useSearchParams();
  const wasUsed = search.has(USED);
  const queryKey = keyOf(getLinkedReminder, { token });
  const query = useQuery({
    queryKey,
    queryFn: () => api(wasUsed ? getLinkedReminder : unsubscribe, { params: { token } }),
    staleTime: Infinity,
  });
  useEffect(() => {
    if (query.isSuccess && !wasUsed) setSearch({ [USED]: '1' }, { replace: true });
  }, [query.isSuccess, wasUsed, setSearch]);
  const toggle = useAction(async (wanted: boolean) => {
    queryClient.setQueryData(queryKey, await api(wanted ? resubscribe : unsubscribe, { params: { token } }));
  });

  if (query.isError && !isOutage(query.error)) {
    return (
      <Notice tone="warning">
        Dieser Link ist unvollständig oder gilt nicht mehr. Du kannst Erinnerungen auch in deinem Profil abbestellen.
      </Notice>
    );
  }
  return (
    <Loaded query={query} placeholder={<Skeleton className="h-32" />}>
      {({ kind, wanted }) => (
        <div className="flex flex-col gap-4" aria-live="polite">
          <Notice tone="done">
            {kind === 'mailing' ? 'Die Rundmails sind' : `Die ${reminderNames[kind]} ist`}{' '}
            {wanted ? 'wieder eingeschaltet' : 'abbestellt'}.
          </Notice>
          {kind === 'mailing' && !wanted && (
            <p className="text-muted">
              Dein Zugang bleibt. Persönliche Nachrichten und E-Mails zu deinem Zugang oder deinen Terminen bekommst du
              weiterhin.
            </p>
          )}
          <Button pending={toggle.pending} onClick={() => toggle.run(!wanted)}>
            {wanted ? 'Abbestellen' : kind === 'mailing' ? 'Doch wieder bekommen' : 'Doch wieder erinnern'}
          </Button>
          <ButtonLink to={routes.root} variant="quiet">
            Zur Academy
          </ButtonLink>
        </div>
      )}
    </Loaded>
  );
}
