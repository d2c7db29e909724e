import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { getCustomerPage, type CoachNote, type CustomerPage } from '../../../../contracts/office/customer-page';
import { getTimeline, type TimelineEntry } from '../../../../contracts/office/timeline';
import { reportFailure } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { keyOf } from '../../../lib/queries';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore } from '../../../ui/show-more';
import { Loaded, Skeleton } from '../../../ui/states';
import { NewNote, NoteDeletion, NoteForm } from './notes';
import { lastSeen } from './summary';
import { TimelineRow } from './timeline-row';

/** It is cached under her page's call, so whatever makes the page stale does the same to it. */
function useTimeline(id: number) {
  return useInfiniteQuery({
    queryKey: [...keyOf(getCustomerPage, { id }), 'timeline'],
    // Nothing is kept after leaving, since she may take a share back at any time.
    gcTime: 0,
    queryFn: ({ pageParam }) => api(getTimeline, { params: { id }, input: { before: pageParam }, silent: true }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
}

interface TimelineProps {
  customer: CustomerPage;
  takesNotes: boolean;
  /** The call whose note stands above the timeline, and is left out of it. */
  nextCallId: number | undefined;
  onOpenConversation: (entry: TimelineEntry) => void;
}

export function Timeline({ customer, takesNotes, nextCallId, onOpenConversation }: TimelineProps) {
  const query = useTimeline(customer.id);
  const [open, setOpen] = useState<{ note: CoachNote; deleting?: boolean }>();
  const close = () => setOpen(undefined);
  const entries = (query.data?.pages ?? [])
    .flatMap((page) => page.entries)
    .filter(({ note }) => !nextCallId || note?.callId !== nextCallId);

  // The button moves or goes when older entries come, so the focus goes on with the first of them.
  const list = useRef<HTMLOListElement>(null);
  const firstOlder = useRef<number>(undefined);
  useEffect(() => {
    const row = list.current?.children[firstOlder.current ?? -1];
    if (!row) return;
    firstOlder.current = undefined;
    row.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }, [entries.length]);

  function showOlder(): void {
    firstOlder.current = entries.length;
    query.fetchNextPage({ throwOnError: true, cancelRefetch: false }).catch((error: unknown) => {
      firstOlder.current = undefined;
      reportFailure(error);
    });
  }

  return (
    <Section title="Seit ihrem Start" aside={lastSeen(customer.lastActiveAt)}>
      {takesNotes && <NewNote customerId={customer.id} />}
      <Loaded query={query} placeholder={<Skeleton className="h-96" />}>
        {() =>
          entries.length === 0 ? (
            <NoRows>Hier steht bald, was seit dem Start geschehen ist.</NoRows>
          ) : (
            <ol ref={list} aria-label="Verlauf" className="divide-y divide-hairline last:-mb-3">
              {entries.map((entry) => (
                <TimelineRow
                  key={entry.key}
                  entry={entry}
                  customer={customer}
                  onOpen={() => (entry.note ? setOpen({ note: entry.note }) : onOpenConversation(entry))}
                  onDelete={() => entry.note && setOpen({ note: entry.note, deleting: true })}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
      <ShowMore pending={query.isFetchingNextPage} onClick={query.hasNextPage ? showOlder : undefined}>
        Ältere Einträge laden
      </ShowMore>
      {open && !open.deleting && <NoteForm note={open.note} onClose={close} />}
      {open?.deleting && <NoteDeletion note={open.note} onClose={close} />}
    </Section>
  );
}
