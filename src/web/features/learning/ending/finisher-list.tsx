import clsx from 'clsx';
import { CheckCheck, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatDay, fullName } from '../../../../common/german';
import { pathToCustomerIn } from '../../../../common/paths';
import { listFinishers, markFinishesRead, type Finisher } from '../../../../contracts/learning/ending-office';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import type { People } from '../../../lib/people';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { Avatar } from '../../../ui/avatar';
import { Badge } from '../../../ui/badge';
import { Button, ButtonLink } from '../../../ui/button';
import { EmptyState, Loaded } from '../../../ui/states';
import { FinisherFeedback } from './finisher-feedback';

const LISTS = [
  { list: 'all', slug: 'alle', title: 'Alle', empty: 'Noch hat niemand ein Programm abgeschlossen' },
  { list: 'feedback', slug: 'rueckmeldungen', title: 'Mit Rückmeldung', empty: 'Noch keine Rückmeldung' },
  { list: 'quotable', slug: 'zitate', title: 'Zum Zitieren', empty: 'Noch hat niemand das Zitieren erlaubt' },
] as const;

function FinisherCard({ finisher }: { finisher: Finisher }) {
  const { customer, programmeId, programmeName, finishedOn, unread } = finisher;
  return (
    <li className="flex flex-col gap-3 card p-5">
      <div className="flex items-center gap-3.5">
        <Avatar person={customer} url={customer.avatar.url} />
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2">
            <Link
              to={pathToCustomerIn(customer.id, programmeId, 'fortschritt')}
              className="min-w-0 font-semibold hover:underline"
            >
              {fullName(customer)}
            </Link>{' '}
            {unread && <Badge tone="accent">Neu</Badge>}
          </p>
          <p className="text-sm text-muted">
            {programmeName} · {finishedOn ? `abgeschlossen am ${formatDay(finishedOn)}` : 'zurzeit nicht abgeschlossen'}
          </p>
        </div>
      </div>
      <FinisherFeedback finisher={finisher} />
    </li>
  );
}

export function FinisherList({ writeTo }: { writeTo: (people: People) => ReactNode }) {
  const [search] = useSearchParams();
  const shown = LISTS.find(({ slug }) => slug === search.get('liste')) ?? LISTS[0];
  const page = Number(/^[1-9]\d{0,4}$/.exec(search.get('seite') ?? '')?.[0] ?? 1);
  const query = useCall(listFinishers, { list: shown.list, page: String(page) }, { gcTime: 0 });
  const markRead = useAction((until: string) =>
    saveChange(api(markFinishesRead, { input: { until } }), [listFinishers, getAcademyStatus], 'Als gelesen markiert'),
  );
  const unreadUntil = shown.list === 'all' ? query.data?.unreadUntil : undefined;
  const pageLink = (number: number, label: string) => (
    <ButtonLink to={{ search: `liste=${shown.slug}&seite=${number}` }} onClick={() => scrollTo(0, 0)}>
      {label}
    </ButtonLink>
  );

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <nav aria-label="Listen" className="flex flex-wrap gap-2">
          {LISTS.map(({ slug, title }) => (
            <Link
              key={slug}
              to={{ search: `liste=${slug}` }}
              replace
              aria-current={slug === shown.slug}
              className={clsx(
                'flex min-h-11 items-center rounded-full px-4 text-compact font-semibold transition',
                slug === shown.slug ? 'bg-ink text-page' : 'bg-sunken text-muted hover:text-ink',
              )}
            >
              {title}
            </Link>
          ))}
        </nav>
        {unreadUntil && (
          <Button
            variant="filled"
            icon={CheckCheck}
            pending={markRead.pending}
            onClick={() => markRead.run(unreadUntil)}
          >
            Alle als gelesen markieren
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {({ finishers, people, hasMore }) => (
          <>
            <div className="flex empty:hidden">{writeTo({ name: `Abschlüsse: ${shown.title}`, ids: people })}</div>
            {finishers.length === 0 ? (
              <EmptyState icon={Flag} title={page > 1 ? 'Hier kommt nichts mehr' : shown.empty}>
                Wer die letzte Lektion abschließt, steht hier, mit den Antworten auf deine Fragen.
              </EmptyState>
            ) : (
              <ul aria-label="Abschlüsse" className="flex flex-col gap-4">
                {finishers.map((finisher) => (
                  <FinisherCard key={`${finisher.customer.id}/${finisher.programmeId}`} finisher={finisher} />
                ))}
              </ul>
            )}
            <div className="flex justify-center gap-3 empty:hidden">
              {page > 1 && pageLink(page - 1, 'Neuere')}
              {hasMore && pageLink(page + 1, 'Ältere')}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
