import { useQuery } from '@tanstack/react-query';
import { routes } from '../../common/paths';
import { getPackingList } from '../../contracts/office/need-actions';
import { getToday } from '../../contracts/office/needs';
import { searchOf, useNeedView } from '../features/office/overview/need-view';
import { PackingList } from '../features/office/overview/packing-list';
import { api } from '../lib/api';
import { texts } from '../lib/texts';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

export default function PackingListPage() {
  const [{ programme, group }] = useNeedView();
  const input = { programme, group };
  const query = useQuery({
    // Under the dashboard's path, so that whatever makes that stale does so with this too.
    queryKey: [getToday.path, { packing: input }],
    queryFn: () => api(getPackingList, { input }),
    // The parcels that are chosen at first must be today's.
    gcTime: 0,
  });
  const scope = query.data?.scopeName;
  return (
    <Page
      title="Packliste"
      lead={scope ? `Offene Willkommenspakete in „${scope}“` : 'Offene Willkommenspakete'}
      back={{ to: `${routes.dashboard}?${searchOf(input)}`, label: texts.dashboard }}
    >
      <Loaded query={query}>{(list) => <PackingList {...list} />}</Loaded>
    </Page>
  );
}
