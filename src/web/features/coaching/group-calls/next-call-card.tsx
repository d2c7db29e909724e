import { Video } from 'lucide-react';
import { useState } from 'react';
import { wallClockAt } from '../../../../common/days';
import { formatCallDay, formatCallTime, formatWeekly } from '../../../../common/german';
import { formatRepetition } from '../../../../common/rhythm';
import type { GroupCall } from '../../../../contracts/coaching/group-calls';
import type { Home } from '../../../../contracts/office/dashboard';
import { formatDayAndMonth, formatList } from '../../../lib/formats';
import { lazyPart } from '../../../lib/lazy';
import { Button, OutsideLink } from '../../../ui/button';
import { InfoCard } from '../../../ui/info-card';
import { formatLocalTime, LocalTime } from '../../../ui/local-time';
import { CallState } from './call-state';

const TopicForm = lazyPart(async () => (await import('./topic-form')).TopicForm);

function TopicButton({ call, label }: { call: GroupCall; label?: string }) {
  const [writing, setWriting] = useState(false);
  return (
    <>
      <Button aria-label={label} onClick={() => setWriting(true)}>
        Thema senden
      </Button>
      {writing && <TopicForm call={call} onClose={() => setWriting(false)} />}
    </>
  );
}

/** For a row of her list: a topic while the call takes them, and on its last day the way in. */
export function CallRowAction({ call, meetingUrl }: { call: GroupCall; meetingUrl: string }) {
  const link = call.series?.link ?? meetingUrl;
  const name = `${call.series?.title ?? 'Gruppencall'}, ${formatCallDay(call.startsAt)}`;
  if (call.takesTopics) return <TopicButton call={call} label={`Thema senden: ${name}`} />;
  if (call.state === 'cancelled' || !link) return null;
  return (
    <OutsideLink href={link} icon={Video} aria-label={`Teilnehmen: ${name}`}>
      Teilnehmen
    </OutsideLink>
  );
}

function Cancellations({ calls }: { calls: GroupCall[] }) {
  const weekly = calls.filter(({ series }) => !series).map(({ startsAt }) => formatDayAndMonth(startsAt));
  const sentences = [
    ...(weekly.length > 0 ? [`Kein Call am ${formatList(weekly)}.`] : []),
    ...calls.flatMap(({ series, startsAt }) =>
      series ? `„${series.title}“ fällt am ${formatDayAndMonth(startsAt)} aus.` : [],
    ),
  ];
  return sentences.length > 0 && <p className="font-medium text-warning">{sentences.join(' ')}</p>;
}

function Rhythm({ call: { series, plannedAt }, home }: { call: GroupCall; home: Home }) {
  if (series)
    return series.everyWeeks > 0 ? (
      <p>{formatRepetition({ ...series, ...wallClockAt(plannedAt) })} (Berliner Zeit).</p>
    ) : (
      <p>Einmaliger Termin (Berliner Zeit).</p>
    );
  return (
    <>
      <p>Wir treffen uns jeden {formatWeekly(home.callRule)} (Berliner Zeit).</p>
      {home.groupCallText && <p>{home.groupCallText}</p>}
    </>
  );
}

/** The next of her own calls, of whichever series. Nothing if she has none. */
export function NextCallCard({ home, prominent }: { home: Home; prominent?: boolean }) {
  const { next, cancelled = [], topicCall } = home.ownCalls ?? {};
  if (!next) return null;
  const link = next.series?.link ?? home.meetingUrl;

  return (
    <InfoCard
      eyebrow="Nächster Gruppencall"
      title={
        <>
          {next.series && <span className="mb-1 block font-sans text-base font-semibold">{next.series.title} </span>}
          {formatCallDay(next.startsAt)}{' '}
          <span className="block">
            {formatCallTime(next.startsAt)} Uhr <CallState call={next} />
          </span>
        </>
      }
      actions={
        <>
          {link && (
            <OutsideLink href={link} icon={Video} variant={prominent ? 'filled' : 'outlined'}>
              Teilnehmen
            </OutsideLink>
          )}
          {topicCall && <TopicButton call={topicCall} />}
        </>
      }
    >
      <LocalTime time={next.startsAt} />
      <Cancellations calls={cancelled} />
      <Rhythm call={next} home={home} />
      {next.takesTopics ? (
        <p>Themenwünsche bis {formatLocalTime(next.topicsDueAt)}</p>
      ) : (
        topicCall && (
          <p>
            Neue Themenwünsche gelten für den {formatDayAndMonth(topicCall.startsAt)}. Schick sie bis{' '}
            {formatLocalTime(topicCall.topicsDueAt)}.
          </p>
        )
      )}
    </InfoCard>
  );
}
