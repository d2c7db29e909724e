import { clsx } from 'clsx';
import { ChartLine, UserPlus } from 'lucide-react';
import { routes } from '../../../../common/paths';
import type { Insights } from '../../../../contracts/office/insights';
import { ButtonLink } from '../../../ui/button';
import { EmptyState, Skeleton } from '../../../ui/states';
import { FigureTiles } from './figure-tiles';
import { ModuleChart, type WriteButton } from './module-chart';
import { StuckList } from './stuck-list';
import { ViewingCard } from './viewing-card';

export function InsightsPlaceholder() {
  return (
    <>
      <Skeleton className="h-72 xl:h-31" />
      <Skeleton className="h-96" />
    </>
  );
}

function NobodyYet({ isGroup }: { isGroup: boolean }) {
  const invite = (
    <ButtonLink to={routes.addCustomer} icon={UserPlus}>
      Kunden hinzufügen
    </ButtonLink>
  );
  return (
    <EmptyState
      icon={ChartLine}
      title={isGroup ? 'In dieser Gruppe ist noch niemand' : 'Deine Einblicke wachsen mit deinen Kunden'}
      action={!isGroup && invite}
    >
      Sobald die ersten unterwegs sind, siehst du hier, wer aktiv ist, wie viele bis ans Ende kommen und wo jemand deine
      Hilfe brauchen könnte. Einrichten musst du dafür nichts.
    </EmptyState>
  );
}

export function InsightsView({ insights, writeButton }: { insights: Insights; writeButton: WriteButton }) {
  if (insights.members === 0) return <NobodyYet isGroup={insights.chosen.group !== undefined} />;
  const hasVideos = insights.videoIds.length > 0;
  return (
    <>
      <FigureTiles insights={insights} />
      <ModuleChart insights={insights} writeButton={writeButton} />
      <div className={clsx('grid gap-4 sm:gap-5', hasVideos && 'xl:grid-cols-[5fr_4fr]')}>
        {hasVideos && <ViewingCard insights={insights} />}
        <StuckList insights={insights} />
      </div>
    </>
  );
}
