import { WriteToPeople } from '../features/coaching/mailing/write-to-people';
import { Filters } from '../features/office/insights/filters';
import { InsightsPlaceholder, InsightsView } from '../features/office/insights/insights-view';
import { useInsights } from '../features/office/insights/use-insights';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';

export default function InsightsPage() {
  const query = useInsights();
  const { data, isPlaceholderData } = query;
  return (
    <Page title="Einblicke" actions={data && <Filters insights={data} isLoading={isPlaceholderData} />}>
      <Loaded query={query} placeholder={<InsightsPlaceholder />}>
        {(insights) =>
          isPlaceholderData ? (
            <InsightsPlaceholder />
          ) : (
            <InsightsView
              insights={insights}
              writeButton={(people, label) => <WriteToPeople people={people}>{label}</WriteToPeople>}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
