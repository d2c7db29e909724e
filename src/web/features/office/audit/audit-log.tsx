import { useInfiniteQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { ScrollText } from 'lucide-react';
import { searchAuditLog, type AuditSource } from '../../../../contracts/office/audit';
import { formatter } from '../../../../common/german';
import { groupBy } from '../../../../common/group-by';
import { api } from '../../../lib/api';
import { useRemembered } from '../../../lib/remembered';
import { Button } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { EmptyState, Loaded } from '../../../ui/states';
import { Entry } from './entry';

const formatDate = formatter({ dateStyle: 'full' });

export function AuditLog(filter: { userId?: number; source?: AuditSource }) {
  // Each visit reads the log anew, but Back finds the pages that she had loaded.
  const [visit] = useRemembered('visit', useLocation().key);
  const query = useInfiniteQuery({
    queryKey: [searchAuditLog.path, filter, visit],
    queryFn: ({ pageParam }) => api(searchAuditLog, { input: { ...filter, before: pageParam } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
  });
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const days = groupBy(
          pages.flatMap(({ entries }) => entries),
          ({ createdAt }) => formatDate(createdAt),
        );
        return (
          <>
            {days.size === 0 && (
              <EmptyState icon={ScrollText} title="Noch keine Einträge">
                Sobald sich hier etwas ändert, steht es an dieser Stelle.
              </EmptyState>
            )}
            {[...days].map(([day, entries]) => (
              <Section key={day} title={day}>
                <Rows aria-label={day}>
                  {entries.map((entry) => (
                    <Entry key={entry.id} {...entry} />
                  ))}
                </Rows>
              </Section>
            ))}
            {query.hasNextPage && (
              <Button
                className="self-center"
                pending={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Ältere Einträge laden
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
