import { useWatch, type Control } from 'react-hook-form';
import { wallClockAt } from '../../../../common/days';
import { formatCallTime, fullName } from '../../../../common/german';
import { listAppointments } from '../../../../contracts/coaching/appointments';
import { moveCall, type GroupCall } from '../../../../contracts/coaching/group-calls';
import { useCall } from '../../../lib/queries';
import { Notice } from '../../../ui/notice';

/** A number by which times on the academy's clock can be compared. */
const onClock = ({ date, time }: { date: string; time: string }) => Date.parse(`${date}T${time}Z`);

/** Names the one-to-one calls that a group call would run into at the time that is typed. */
export function CallsInTheWay({
  control,
  call,
}: {
  control: Control<{ date: string; time: string }>;
  call: GroupCall;
}) {
  const typed = moveCall.input.safeParse(useWatch({ control })).data;
  const { data = [] } = useCall(
    listAppointments,
    { day: typed?.date ?? '' },
    { silent: true, enabled: Boolean(typed) },
  );
  if (!typed) return null;
  const start = onClock(typed);
  const end = start + Date.parse(call.endsAt) - Date.parse(call.startsAt);
  return data.map(
    ({ oneToOne, startsAt, endsAt }) =>
      oneToOne &&
      onClock(wallClockAt(startsAt)) < end &&
      onClock(wallClockAt(endsAt)) > start && (
        <Notice key={oneToOne.id} tone="warning">
          Um {formatCallTime(startsAt)}&nbsp;Uhr hast du schon einen 1:1-Call mit {fullName(oneToOne.customer)}.
        </Notice>
      ),
  );
}
