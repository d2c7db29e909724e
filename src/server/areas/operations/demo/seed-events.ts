import { addDays, dayOf } from '../../../../common/days';
import type { Audience } from '../../../../contracts/membership/audience';
import type { Services } from '../../../platform/services';
import { editSchedule, readCallPlans } from '../../coaching/group-calls/plan';
import { addSeries } from '../../coaching/group-calls/series';
import { addRecording } from '../../content/recordings/adding';
import { clip } from './seed-content';

const among = (some: Partial<Audience>): Audience => ({ programmes: [], packages: [], groups: [], ...some });

/** A series and a recording for the group, a series for the membership, and one evening for both. */
export async function seedEvents(services: Services, groupId: number, membershipId: number): Promise<void> {
  const { db, clock } = services;
  const inDays = (days: number) => addDays(dayOf(clock()), days);
  const group = among({ groups: [groupId] });
  const members = among({ programmes: [membershipId] });

  if (!(await db.selectFrom('recordings').select('id').where('audience', 'is not', null).executeTakeFirst()))
    await addRecording(services, `${inDays(-12)} Kennenlernen in der Gruppe.mp4`, clip(1), {
      audience: JSON.stringify(group),
    });

  const samples = [
    {
      title: 'Wochenrunde Löwenherz',
      audience: group,
      date: inDays(2),
      time: '18:30',
      everyWeeks: 1,
      lastDay: inDays(65),
    },
    { title: 'Herzkreis am Morgen', audience: members, date: inDays(5), time: '09:00', everyWeeks: 4 },
    { title: 'Offener Abend: Mut', audience: { ...members, groups: [groupId] }, date: inDays(11), time: '19:30' },
  ];
  await editSchedule(db, async (trx) => {
    if ((await readCallPlans(trx)).length > 1) return;
    for (const [index, sample] of samples.entries())
      await addSeries(trx, { ...sample, minutes: 60, link: `https://example.org/raum-${index + 1}` }, clock());
  });
}
