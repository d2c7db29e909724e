import type { ReactNode } from 'react';
import { titleOfGroup } from '../../../../common/audience-names';
import { formatDay } from '../../../../common/german';
import { useUser } from '../../../lib/session';
import { percentElapsed, timeLeft, today } from '../../../lib/term';
import { moduleCount, packageTitle } from '../../../lib/titles';
import { InfoCard } from '../../../ui/info-card';
import { ProgressBar } from '../../../ui/progress-bar';

export function PackageCard({ action }: { action?: ReactNode }) {
  const { pack, term, barrier, group } = useUser();
  const from = term.start > today() && formatDay(term.start);
  const period = term.endless ? from && `ab ${from}` : `${from ? `vom ${from} ` : ''}bis ${formatDay(term.end)}`;
  const isSubscribed = pack.length.unit === 'while-paid' && term.endless && !term.pausedSince && !from;
  const remaining = isSubscribed ? 'Läuft, bis du kündigst' : timeLeft(term);
  return (
    <InfoCard eyebrow="Dein Paket" title={packageTitle(pack)} actions={action}>
      <p>
        {moduleCount(pack.moduleCount)}
        {period && ` · ${period}`}
      </p>
      {group && <p>{titleOfGroup(group)}</p>}
      {!term.endless && (
        <div className="my-1">
          <ProgressBar thin tone="done" label="Vergangene Laufzeit" percent={percentElapsed(term)} />
        </div>
      )}
      <p>{barrier === 'payment-missed' ? 'Ruht, bis die offene Zahlung eingeht' : remaining}</p>
    </InfoCard>
  );
}
