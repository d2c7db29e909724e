import type { ReactNode } from 'react';
import { listCustomerThreads } from '../../../../contracts/coaching/threads';
import type { Curve } from '../../../../contracts/learning/answers';
import { useCall } from '../../../lib/queries';
import { Section } from '../../../ui/section';
import { FailedQuery } from '../../../ui/states';
import { ThreadRows } from './thread-rows';

interface CustomerThreadsProps {
  id: number;
  showCurve: (curve: Curve) => ReactNode;
  onOpen: (threadId: number) => void;
}

/** What one customer shares, on her page. */
export function CustomerThreads({ id, showCurve, onOpen }: CustomerThreadsProps) {
  const query = useCall(listCustomerThreads, { id }, { gcTime: 0 });
  if (!query.data) return query.isError && <FailedQuery query={query} />;
  const { threads, curves } = query.data;
  return (
    <Section title="Geteilte Antworten" lead="Alles andere im Workbook bleibt privat.">
      {curves.map((curve) => (
        <div key={curve.question.id} className="mb-4">
          <h3 className="mb-2 font-sans text-base font-semibold">{curve.question.text}</h3>
          {showCurve(curve)}
        </div>
      ))}
      <ThreadRows label="Geteilte Antworten" threads={threads} firstShown={20} withoutSender onOpen={onOpen} />
    </Section>
  );
}
