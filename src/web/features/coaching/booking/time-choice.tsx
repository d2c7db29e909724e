import { useState } from 'react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import {
  getBookingPage,
  listSlotsForMoving,
  type BookingPage,
  type Slots,
} from '../../../../contracts/coaching/booking';
import { getHome } from '../../../../contracts/office/dashboard';
import { ApiError, codeOf, isOutage } from '../../../lib/api-error';
import { messageOf } from '../../../lib/messages';
import { refetch, type Stale } from '../../../lib/queries';
import { FieldError } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { formatSlotTime, formatWeekday } from './own-time';
import { SlotPicker } from './slot-picker';

/** After she has booked, moved or cancelled a call. */
export const bookingCalls: Stale = [getBookingPage, listSlotsForMoving, getHome];

/** The time that she has chosen, for as long as it is among the `slots`. */
export function useTimeChoice(slots: Slots) {
  const [chosen, setChosen] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const time = slots.find(({ startsAt }) => startsAt === chosen)?.startsAt;
  return {
    slots,
    time,
    /** Such as "Mittwoch, 10:30 Uhr". */
    label: time && `${formatWeekday(time)}, ${formatSlotTime(time)} Uhr`,
    problem: problem ?? (chosen && !time ? messageOf(new ApiError('slot-taken')) : undefined),
    choose: (startsAt: string | undefined): void => {
      setChosen(startsAt);
      setProblem(undefined);
    },
    /** A refusal means that the page is outdated, so it is read again. */
    async send(perform: (startsAt: string) => Promise<unknown>): Promise<void> {
      if (!time) {
        setProblem('Bitte wähle eine Uhrzeit.');
        return;
      }
      await perform(time).catch(async (error: unknown) => {
        if (!isOutage(error)) await refetch(...bookingCalls);
        if (codeOf(error) !== 'slot-taken') throw error;
        setProblem(messageOf(error));
      });
    },
  };
}

interface TimeChoiceProps {
  choice: ReturnType<typeof useTimeChoice>;
  state: BookingPage['state'];
  near?: string;
}

export function TimeChoice({ choice: { slots, time, problem, choose }, state, near }: TimeChoiceProps) {
  return (
    <div>
      {slots.length > 0 ? (
        <SlotPicker slots={slots} near={near} value={time} onChange={choose} />
      ) : (
        <Notice>
          {state === 'open' ? 'Im Moment ist keine Zeit frei.' : 'Gerade lassen sich keine Termine buchen.'} Schau bitte
          später noch einmal vorbei, oder <Link to={routes.support}>schreib uns</Link>.
        </Notice>
      )}
      {state === 'open' && <FieldError>{problem}</FieldError>}
    </div>
  );
}
