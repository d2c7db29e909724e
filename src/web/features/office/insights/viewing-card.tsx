import { ListVideo } from 'lucide-react';
import { useState } from 'react';
import { insightRules } from '../../../../common/insights';
import { getViewingCurve, type Insights, type ViewingCurve } from '../../../../contracts/office/insights';
import { formatNumber } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { Button } from '../../../ui/button';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { useChoice } from './use-insights';
import { VideoRanking } from './video-ranking';
import { ViewingChart } from './viewing-chart';
import { describeCurve } from './wording';

const { fewestViewers, viewingDays } = insightRules;

function Curve({ curve }: { curve: ViewingCurve }) {
  const { viewers, reached } = curve;
  if (reached) return <ViewingChart curve={curve} reached={reached} steepest={describeCurve(curve).steepest} />;
  return (
    <NoRows>
      Eine Kurve gibt es ab {fewestViewers} Personen, damit niemand zu erkennen ist. Bisher{' '}
      {viewers === 0 ? 'zählt niemand' : viewers === 1 ? 'zählt eine' : `zählen ${viewers}`}. Die letzten {viewingDays}{' '}
      Tage zählen noch nicht, und mit einer neuen Datei beginnt die Kurve von vorn.
    </NoRows>
  );
}

function leadOf({ name, moduleNumber, viewers, reached }: ViewingCurve): string {
  const base = `Wie viele von ${formatNumber(viewers)} noch zusehen, aus allen Gruppen und der ganzen Zeit.`;
  return `„${name}“, Modul\u00a0${moduleNumber}. ${reached ? base : 'Hier siehst du später, an welcher Stelle das Video Zuschauer verliert.'}`;
}

/** Shows the chosen video, or else the one at which most are stuck, or else the first. */
export function ViewingCard({ insights: { videoIds, stuck, chosen } }: { insights: Insights }) {
  const { wanted, choose } = useChoice();
  const [isComparing, setIsComparing] = useState(false);
  const preferred = [Number(wanted.video), ...stuck.lessons.map(({ id }) => id)];
  const id = preferred.find((each) => videoIds.includes(each)) ?? videoIds[0] ?? 0;
  const query = useCall(getViewingCurve, { id }, { gcTime: 0 });
  const { data } = query;

  function show(videoId: number): void {
    choose({ programme: String(chosen.programme), video: String(videoId) });
    setIsComparing(false);
  }

  return (
    <Section
      title={data ? describeCurve(data).heading : 'Wo ein Video Zuschauer verliert'}
      lead={<span className="block min-h-[2lh]">{data && leadOf(data)}</span>}
    >
      <div className="min-h-48">
        <Loaded query={query} placeholder={<Skeleton className="h-48" />}>
          {(curve) => <Curve curve={curve} />}
        </Loaded>
      </div>
      {videoIds.length > 1 && (
        <Button icon={ListVideo} className="mt-3 max-sm:w-full" onClick={() => setIsComparing(true)}>
          Videos vergleichen
        </Button>
      )}
      {isComparing && (
        <VideoRanking programmeId={chosen.programme} onChoose={show} onClose={() => setIsComparing(false)} />
      )}
    </Section>
  );
}
