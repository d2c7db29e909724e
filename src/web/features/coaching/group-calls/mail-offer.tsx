import { useState } from 'react';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { useCall } from '../../../lib/queries';
import { AnnouncementComposer } from '../mailing/announcement-composer';
import type { Announcement } from './announcements';

/** Offers to tell her customers of a changed call, if she has any. */
export function useMailOffer() {
  const [announcement, setAnnouncement] = useState<Announcement>();
  const hasCustomers = useCall(getAcademyStatus).data?.checklist.customer;
  return {
    offerMail: (offered: Announcement) => setAnnouncement(hasCustomers ? offered : undefined),
    composer: announcement && <AnnouncementComposer {...announcement} onClose={() => setAnnouncement(undefined)} />,
  };
}
