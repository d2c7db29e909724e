import clsx from 'clsx';
import { scaleEnds } from '../../../../common/answers';
import type { Answer } from '../../../../contracts/learning/answers';
import type { Finish } from '../../../../contracts/learning/ending';
import { formatDayAndMonth } from '../../../lib/formats';
import { AnswerValueView } from '../../../ui/answer-view';
import { Section } from '../../../ui/section';

/** Longer answers would be two thin columns on a phone, so there one stands above the other. */
const SHORT_ANSWER = 140;

const isShort = ({ question, value }: Answer) => question.kind === 'scale' || String(value).length <= SHORT_ANSWER;

function Side({ answer, isLast, withQuestion }: { answer: Answer; isLast?: boolean; withQuestion: boolean }) {
  const { question, value, createdAt } = answer;
  return (
    <div
      className={clsx('flex min-w-0 flex-col gap-1.5 rounded-control p-3 sm:p-4', isLast ? 'bg-done-tint' : 'bg-page')}
    >
      <p className="text-tiny text-muted">
        <span className="block font-semibold text-ink">{isLast ? 'Zuletzt' : 'Am Anfang'}</span>{' '}
        {formatDayAndMonth(createdAt)}
      </p>
      {withQuestion && <p className="text-sm font-semibold wrap-anywhere">{question.text}</p>}
      {typeof value === 'number' ? (
        <p className="text-muted">
          <span className="font-serif text-4xl text-ink">{value}</span> von {question.scale?.steps}
        </p>
      ) : (
        <div className="hyphens-auto max-sm:text-compact">
          <AnswerValueView answer={answer} />
        </div>
      )}
    </div>
  );
}

const endsOfScale = ({ question }: Answer) => scaleEnds(question.scale).join(' · ');

function Pair({ first, last }: Finish['comparisons'][number]) {
  const isSame = first.question.text === last.question.text;
  const staysBeside = isShort(first) && isShort(last) && (isSame || first.question.kind === 'scale');
  const otherTitle = first.question.kind === 'scale' ? 'Deine Einschätzung' : 'Deine ersten und deine letzten Zeilen';
  return (
    <li>
      <h3 className="mb-2 font-sans font-semibold wrap-anywhere">{isSame ? first.question.text : otherTitle}</h3>
      <div className={clsx('grid gap-2 sm:grid-cols-2 sm:gap-3', staysBeside && 'xs:grid-cols-2')}>
        <Side answer={first} withQuestion={!isSame} />
        <Side answer={last} withQuestion={!isSame} isLast />
      </div>
      {endsOfScale(first) === endsOfScale(last) && (
        <p className="mt-1.5 text-tiny text-muted empty:hidden">{endsOfScale(last)}</p>
      )}
    </li>
  );
}

export function Comparisons({ pairs }: { pairs: Finish['comparisons'] }) {
  return (
    <Section title="Damals und heute" lead="Deine ersten und deine letzten Antworten. Diesen Rückblick siehst nur du.">
      <ul className="flex flex-col gap-6">
        {pairs.map((pair) => (
          <Pair key={pair.first.id} {...pair} />
        ))}
      </ul>
    </Section>
  );
}
