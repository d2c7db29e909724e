import { Copy, Lock, Quote, TriangleAlert } from 'lucide-react';
import type { Quoting } from '../../../../common/ending';
import { fullName } from '../../../../common/german';
import type { Finisher } from '../../../../contracts/learning/ending-office';
import { copyToClipboard } from '../../../lib/clipboard';
import { formatMoment } from '../../../lib/formats';
import { Button } from '../../../ui/button';
import { FeedbackAnswers } from './feedback-answers';

const PERMISSIONS: Record<Quoting, string> = {
  no: 'Nur für dich, nicht zum Zitieren',
  anonymous: 'Du darfst zitieren, ohne Namen',
  'first-name': 'Du darfst zitieren, mit Vornamen',
  'full-name': 'Du darfst zitieren, mit vollem Namen',
};

/** Signed with as much of her name as she has allowed. */
function quotationOf({ customer, feedback: { answers, quoting } }: Finisher): string {
  const name = { no: '', anonymous: '', 'first-name': customer.firstname, 'full-name': fullName(customer) }[quoting];
  return [...answers.map(({ text }) => `„${text}“`), name && `– ${name}`].filter(Boolean).join('\n');
}

/** Her feedback as the coach reads it, with the state of the permission to quote. */
export function FinisherFeedback({ finisher }: { finisher: Finisher }) {
  const { customer, feedback, narrowedAt } = finisher;
  const { answers, quoting, quotingAt } = feedback;
  const isNarrowed = narrowedAt !== undefined && narrowedAt === quotingAt;
  if (answers.length === 0 && !isNarrowed) return <p className="text-sm text-muted">Keine Rückmeldung.</p>;

  const mayQuote = quoting !== 'no';
  const Icon = mayQuote ? Quote : Lock;
  return (
    <div className="flex flex-col gap-3 rounded-control bg-page p-4">
      {answers.length > 0 ? <FeedbackAnswers answers={answers} /> : <p>Die Rückmeldung wurde gelöscht.</p>}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t border-hairline pt-3 text-sm">
        <div className="flex min-w-0 flex-col gap-1">
          <p className={`flex gap-2 font-semibold ${mayQuote ? 'text-done' : 'text-muted'}`}>
            <Icon size={16} className="mt-0.5" />
            {PERMISSIONS[quoting]}
          </p>
          {isNarrowed ? (
            <p className="flex gap-2 font-semibold text-warning">
              <TriangleAlert size={16} className="mt-0.5" />
              Erlaubnis {mayQuote ? 'eingeschränkt' : 'zurückgenommen'} am {formatMoment(narrowedAt)} Uhr
            </p>
          ) : (
            mayQuote && quotingAt && <p className="pl-6 text-muted">Erlaubt am {formatMoment(quotingAt)} Uhr</p>
          )}
        </div>
        {mayQuote && (
          <Button
            icon={Copy}
            aria-label={`Zitat kopieren: ${fullName(customer)}`}
            onClick={() => void copyToClipboard(quotationOf(finisher), 'Das Zitat ist kopiert')}
          >
            Zitat kopieren
          </Button>
        )}
      </div>
    </div>
  );
}
