import { useState } from 'react';
import { wallClockAt } from '../../../../common/days';
import { formatAppointment, formatCallDay } from '../../../../common/german';
import {
  cancelCall,
  getSchedule,
  moveCall,
  restoreCall,
  type CallWithTopics,
} from '../../../../contracts/coaching/group-calls';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { cachedAnswer } from '../../../lib/queries';
import { saveChange, showSaved } from '../../../lib/saving';
import { scheduleCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { TextField } from '../../../ui/field';
import { FieldPair } from '../../../ui/form';
import { FormPopup } from '../../../ui/form-popup';
import { isOutage } from '../../../lib/api-error';
import { ofCall, ofMove, type Announcement } from './announcements';
import { CallsInTheWay } from './calls-in-the-way';

interface ChangeProps {
  call: CallWithTopics;
  onChanged: (announcement: Announcement) => void;
  onClose: () => void;
}

export function MoveCallForm({ call: latest, onChanged, onClose }: ChangeProps) {
  // After a lost answer the list may show the new time already, but the mail must name the one before.
  const [call] = useState(latest);
  const form = useCallForm({
    schema: moveCall.input,
    defaultValues: wallClockAt(call.startsAt),
    async send(input) {
      const moved = await saveChange(api(moveCall, { params: call, input }), scheduleCalls);
      onClose();
      if (moved.startsAt === call.startsAt) return;
      onChanged(ofMove(call, moved));
    },
  });
  return (
    <FormPopup
      title="Call verschieben"
      submitLabel="Verschieben"
      form={form}
      onClose={onClose}
      lead={`Das gilt nur für ${call.series ? `„${call.series.title}“` : 'den Call'} am ${formatCallDay(call.startsAt)}. Die Themenwünsche bleiben erhalten.`}
    >
      <FieldPair>
        <TextField label="Datum" type="date" {...form.field('date')} />
        <TextField label="Uhrzeit" type="time" hint="Berliner Zeit" {...form.field('time')} />
      </FieldPair>
      <CallsInTheWay control={form.form.control} call={call} />
    </FormPopup>
  );
}

export function CancelCallConfirmation({ call, onChanged, onClose }: ChangeProps) {
  async function confirm(): Promise<void> {
    const cancelled = await saveChange(api(cancelCall, { params: call }), scheduleCalls, 'Der Call ist abgesagt');
    const next = cachedAnswer(getSchedule)?.upcoming.find(
      ({ state, startsAt }) => state !== 'cancelled' && startsAt > cancelled.startsAt,
    );
    onChanged(ofCall('cancelled', cancelled, { nächster: next ? formatAppointment(next.startsAt) : '…' }));
  }
  return (
    <Confirmation title="Call absagen?" onConfirm={confirm} onClose={onClose}>
      <p>
        {call.series ? `„${call.series.title}“` : 'Der Gruppencall'} am {formatAppointment(call.startsAt)} fällt dann
        aus.
      </p>
      {call.topics.length > 0 && call.series?.everyWeeks !== 0 && (
        <p className="text-muted">Die Themenwünsche wandern zum nächsten Call{call.series && ' dieser Reihe'}.</p>
      )}
    </Confirmation>
  );
}

/** Undoes a call's move or cancellation. */
export function useRestoring(call: CallWithTopics, onChanged: ChangeProps['onChanged']) {
  // After a lost answer the call may be restored already. The button stays, because it also leads to the mail.
  const [isUnanswered, setUnanswered] = useState(false);
  const restore = useAction(async () => {
    const restored = await api(restoreCall, { params: call }).catch((error: unknown) => {
      setUnanswered(isOutage(error));
      throw error;
    });
    setUnanswered(false);
    await showSaved(scheduleCalls, `Der Call findet am ${formatAppointment(restored.startsAt)} statt`);
    onChanged(ofCall('restored', restored));
  });
  const label = call.series?.everyWeeks === 0 ? 'Wie geplant' : 'Wie gewohnt';
  return { ...restore, label, isOffered: call.state !== 'regular' || isUnanswered };
}

export function CallActions({ call, onChanged }: Omit<ChangeProps, 'onClose'>) {
  const [open, setOpen] = useState<'move' | 'cancel'>();
  const restore = useRestoring(call, onChanged);
  const dialog = { call, onChanged, onClose: () => setOpen(undefined) };
  const buttonProps = (action: string) => ({
    'aria-label': `${action}: ${call.series ? `${call.series.title}, ` : ''}${formatCallDay(call.startsAt)}`,
    children: action,
    className: 'text-compact',
  });

  return (
    <div className="flex flex-wrap gap-1.5 sm:ml-auto">
      {restore.isOffered && (
        <Button
          variant={call.state === 'moved' ? 'quiet' : 'outlined'}
          pending={restore.pending}
          onClick={restore.run}
          {...buttonProps(restore.label)}
        />
      )}
      {call.state !== 'cancelled' && (
        <>
          <Button onClick={() => setOpen('move')} {...buttonProps('Verschieben')} />
          <Button variant="quiet" onClick={() => setOpen('cancel')} {...buttonProps('Absagen')} />
        </>
      )}
      {open === 'move' && <MoveCallForm {...dialog} />}
      {open === 'cancel' && <CancelCallConfirmation {...dialog} />}
    </div>
  );
}
