import * as z from 'zod/mini';
import { bookCall, type BookingPage } from '../../../../contracts/coaching/booking';
import { api } from '../../../lib/api';
import { useCoach } from '../../../lib/coach';
import { useDraft } from '../../../lib/drafts';
import { useCallForm } from '../../../lib/forms';
import { showSaved } from '../../../lib/saving';
import { DraftNotice } from '../../../ui/draft-notice';
import { TextArea } from '../../../ui/field';
import { Form, SubmitButton } from '../../../ui/form';
import { ownZone } from './own-time';
import { bookingCalls, TimeChoice, useTimeChoice } from './time-choice';

const topicOnly = z.pick(bookCall.input, { topic: true });

function deadlineText(hours: number): string {
  if (hours === 0) return 'Bis zum Beginn';
  if (hours === 1) return 'Bis eine Stunde vorher';
  return hours > 48 && hours % 24 === 0 ? `Bis ${hours / 24} Tage vorher` : `Bis ${hours} Stunden vorher`;
}

interface BookingFormProps {
  page: BookingPage;
  programme: number;
  onBooked: () => void;
}

export function BookingForm({ page, programme, onBooked }: BookingFormProps) {
  const coach = useCoach();
  const choice = useTimeChoice(page.slots);
  const booking = useCallForm({
    schema: topicOnly,
    defaultValues: { topic: '' },
    send: ({ topic }): Promise<void> =>
      choice.send(async (startsAt) => {
        await api(bookCall, { input: { startsAt, topic, programme, timeZone: ownZone() } });
        booking.form.reset();
        choice.choose(undefined);
        await showSaved(bookingCalls, 'Dein Call ist gebucht');
        onBooked();
      }),
  });
  const draft = useDraft(`booking/${programme}`, booking.form);
  const hasSlots = page.slots.length > 0;

  return (
    <Form onSubmit={booking.onSubmit} className="gap-4!">
      <DraftNotice draft={draft} />
      <TimeChoice choice={choice} state={page.state} />
      {(hasSlots || booking.unsaved) && (
        <TextArea
          label="Worum soll es gehen?"
          hint={`Freiwillig. Das liest nur ${coach.name}.`}
          {...booking.field('topic')}
        />
      )}
      {hasSlots && (
        <>
          <SubmitButton pending={booking.pending}>{choice.label ?? 'Termin'} buchen</SubmitButton>
          <p className="text-center text-sm text-balance text-muted">
            {deadlineText(page.changeHours)} kannst du selbst verschieben oder absagen.
          </p>
        </>
      )}
    </Form>
  );
}
