import { CalendarClock, CalendarX, Pencil, Video } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import * as z from 'zod/mini';
import { formatter } from '../../../../common/german';
import { formatInZone, nameOfZone } from '../../../../common/own-zone';
import { routes } from '../../../../common/paths';
import { cancelBooking, changeBooking, type BookingPage } from '../../../../contracts/coaching/booking';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { isAhead, type ComingCall } from '../../../lib/one-to-one';
import { rereadIfRefused, saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { Button, IconButton, OutsideLink } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { formatSlotTime, ownZone } from './own-time';
import { MovePopup } from './move-form';
import { bookingCalls } from './time-choice';

const formatOwnDay = formatter({ weekday: 'long', day: 'numeric', month: 'long' });
const formatOwnMoment = (time: string) => `${formatOwnDay(time)}, ${formatSlotTime(time)}\u00a0Uhr`;
const topicOnly = z.pick(changeBooking.input, { topic: true });

interface PopupProps {
  call: ComingCall;
  onClose: () => void;
}

function TopicPopup({ call: { id, topic = '' }, onClose }: PopupProps) {
  const wish = useCallForm({
    schema: topicOnly,
    defaultValues: { topic },
    async send(input): Promise<void> {
      await saveChange(
        api(changeBooking, { params: { id }, input }).catch(rereadIfRefused(bookingCalls)),
        bookingCalls,
      );
      wish.form.reset(input);
      onClose();
    },
  });
  const draft = useDraft(`booking-topic/${id}`, wish.form);
  return (
    <FormPopup title="Dein Anliegen" form={wish} onClose={onClose}>
      <DraftNotice draft={draft} />
      <TextArea label="Worum soll es gehen?" hint={`Das liest nur ${useCoach().name}.`} {...wish.field('topic')} />
    </FormPopup>
  );
}

function CancelPopup({ call: { id, startsAt }, onClose }: PopupProps) {
  const cancel = () =>
    saveChange(
      api(cancelBooking, { params: { id } }).catch(rereadIfRefused(bookingCalls)),
      bookingCalls,
      'Dein Call ist abgesagt',
    );
  return (
    <Confirmation title="Call absagen?" onConfirm={cancel} onClose={onClose}>
      <p>{formatInZone(ownZone(), startsAt)}</p>
      <p className="text-muted">Die Zeit wird wieder frei, und der Call wird dir nicht angerechnet.</p>
    </Confirmation>
  );
}

export function BookedCall({
  call,
  state,
  isNext,
}: {
  call: ComingCall;
  state: BookingPage['state'];
  isNext: boolean;
}) {
  const [popup, setPopup] = useState<'move' | 'cancel' | 'topic'>();
  const { barrier } = useUser();
  const { number, startsAt, minutes, topic, meetingUrl, changeableUntil } = call;
  const close = () => setPopup(undefined);
  const isChangeable = changeableUntil !== undefined && isAhead(changeableUntil);

  return (
    <section aria-label={`Dein ${number}. Call`} className="flex flex-col gap-4 card p-5 max-xs:px-4">
      <div>
        <p className="mb-1 eyebrow">{number}. Call · Gebucht</p>
        <h2 className="text-xl leading-tight">{formatOwnMoment(startsAt)}</h2>
        <p className="mt-1 text-sm text-muted">
          {nameOfZone(ownZone(), startsAt)} · {minutes}&nbsp;Minuten
        </p>
      </div>
      <div className="flex items-start gap-1 rounded-control bg-sunken py-1 pr-1 pl-4">
        <div className="min-w-0 grow py-2">
          <h3 className="font-sans text-sm font-semibold">Dein Anliegen</h3>
          <p className="text-compact whitespace-pre-line">{topic ?? 'Du hast noch keines notiert.'}</p>
        </div>
        {!barrier && isAhead(startsAt) && (
          <IconButton icon={Pencil} label="Anliegen bearbeiten" onClick={() => setPopup('topic')} />
        )}
      </div>
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {meetingUrl && (
          <OutsideLink href={meetingUrl} variant={isNext ? 'filled' : 'outlined'} icon={Video} className="w-full">
            Teilnehmen
          </OutsideLink>
        )}
        {isChangeable && !barrier && state !== 'off' && (
          <Button icon={CalendarClock} onClick={() => setPopup('move')}>
            Verschieben
          </Button>
        )}
        {isChangeable && (
          <Button icon={CalendarX} onClick={() => setPopup('cancel')}>
            Absagen
          </Button>
        )}
      </div>
      <p className="text-sm text-muted">
        {isChangeable ? (
          `Selbst ändern kannst du den Termin bis ${formatOwnMoment(changeableUntil)}.`
        ) : (
          <>
            {changeableUntil && 'Selbst ändern kannst du den Termin jetzt nicht mehr. '}
            Wenn dir etwas dazwischenkommt,{' '}
            <Link to={routes.support} className="font-semibold underline">
              schreib uns
            </Link>
            .
          </>
        )}
      </p>
      {isChangeable && popup === 'move' && <MovePopup call={call} state={state} onClose={close} />}
      {isChangeable && popup === 'cancel' && <CancelPopup call={call} onClose={close} />}
      {popup === 'topic' && <TopicPopup call={call} onClose={close} />}
    </section>
  );
}
