import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX, TextSearch } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { limits } from '../../../../common/limits';
import { search } from '../../../../contracts/learning/search';
import { queryWords } from '../../../../common/course-search';
import { api } from '../../../lib/api';
import { hasOnlyVideos } from '../../../lib/lessons';
import { useUser } from '../../../lib/session';
import { SearchInput } from '../../../ui/search-input';
import { EmptyState, Loaded, Skeleton } from '../../../ui/states';
import { SearchResults } from './search-results';

const TYPING_PAUSE_MILLISECONDS = 250;
const MIN_QUERY_LENGTH = 2;

const focusIfEmpty = (input: HTMLInputElement | null) => {
  if (input?.value === '') requestAnimationFrame(() => input.focus());
};

/** Keeps the search text in the history entry, so that it is restored on coming back from a video. */
function useSearchText() {
  const navigate = useNavigate();
  const debounced = (useLocation().state as { query?: string } | null)?.query ?? '';
  const [typed, setTyped] = useState(debounced);
  useEffect(() => {
    if (typed === debounced) return;
    const pause = setTimeout(
      () => void navigate('.', { replace: true, state: { query: typed } }),
      TYPING_PAUSE_MILLISECONDS,
    );
    return () => clearTimeout(pause);
  }, [typed, debounced, navigate]);
  return { typed, setTyped, words: queryWords(debounced) };
}

export function CourseSearch() {
  const { pack } = useUser();
  const { typed, setTyped, words } = useSearchText();
  const query = words.join(' ').slice(0, limits.nameLength);
  const enabled = query.length >= MIN_QUERY_LENGTH;
  const results = useQuery({
    queryKey: [search.path, query],
    queryFn: () => api(search, { input: { query } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    enabled,
  });

  return (
    <>
      <search>
        <SearchInput
          ref={focusIfEmpty}
          aria-label="Suchbegriff"
          placeholder="Wonach suchst du?"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </search>
      <p role="status" className="text-sm text-muted empty:sr-only">
        {enabled && results.isPlaceholderData && 'Wir suchen …'}
        {enabled &&
          !results.isPlaceholderData &&
          results.data &&
          (results.data.more
            ? `Die ersten ${results.data.hits.length} Treffer. Mit einem weiteren Wort wird es genauer.`
            : `${results.data.hits.length} Treffer`)}
      </p>
      {enabled ? (
        <Loaded query={results} placeholder={<Skeleton className="h-40" />}>
          {({ hits }) =>
            hits.length > 0 ? (
              <SearchResults hits={hits} words={words} />
            ) : (
              <EmptyState icon={SearchX} title="Dazu haben wir nichts gefunden">
                Versuch es mit einem anderen oder kürzeren Wort. Wir suchen nur in dem, was für dich schon offen ist.
              </EmptyState>
            )
          }
        </Loaded>
      ) : (
        <EmptyState icon={TextSearch} title="Wo war das noch mal?">
          Ein Wort genügt. Ein Treffer bringt dich genau{' '}
          {hasOnlyVideos(pack) ? 'an die Stelle im Video' : 'zu der Lektion'}.
        </EmptyState>
      )}
    </>
  );
}
