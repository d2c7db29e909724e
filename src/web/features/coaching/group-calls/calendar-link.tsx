import { CalendarPlus, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { getCalendarLink, renewCalendarLink } from '../../../../contracts/coaching/group-calls';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { useUser } from '../../../lib/session';
import { privatePlace } from '../../../lib/viewing';
import { Button, OutsideLink } from '../../../ui/button';
import { CopyField } from '../../../ui/copy-field';
import { InfoCard } from '../../../ui/info-card';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Loaded, Skeleton } from '../../../ui/states';

function SubscriptionPopup({ onClose }: { onClose: () => void }) {
  const query = useCall(getCalendarLink);
  const renew = useAction(() =>
    saveChange(api(renewCalendarLink), [getCalendarLink], 'Die alte Adresse gilt nicht mehr'),
  );

  return (
    <Popup title="Kalender abonnieren" onClose={onClose}>
      {privatePlace('calendar') ?? (
        <Loaded query={query} placeholder={<Skeleton className="h-72" />}>
          {({ url }) => (
            <div className="flex flex-col gap-5">
              <OutsideLink href={url.replace(/^https?:/, 'webcal:')} variant="filled" icon={CalendarPlus}>
                In der Kalender-App öffnen
              </OutsideLink>
              <CopyField
                label="Kalender-Adresse"
                hint="Für Android und Google Kalender: am Computer unter „Weitere Kalender“ und „Per URL“ einfügen."
                value={url}
              />
              <Notice>
                Die Adresse ist nur für dich. Hast du sie versehentlich geteilt, erneuere sie und abonniere den Kalender
                neu.
              </Notice>
              <Button icon={RotateCw} pending={renew.pending} onClick={renew.run} className="sm:self-start">
                Adresse erneuern
              </Button>
            </div>
          )}
        </Loaded>
      )}
    </Popup>
  );
}

export function CalendarCard() {
  const [open, setOpen] = useState(false);
  const { pack } = useUser();
  const hasBoth = pack.includes.calls && pack.oneToOneCount > 0;
  return (
    <InfoCard
      eyebrow="Dein Kalender"
      title="Keinen Termin verpassen"
      actions={
        <Button icon={CalendarPlus} onClick={() => setOpen(true)}>
          Kalender abonnieren
        </Button>
      }
    >
      <p>
        {hasBoth ? 'Gruppencalls und 1:1-Calls' : 'Deine Calls'} stehen dann in deinem Kalender. Änderungen kommen von
        selbst an, bei manchen Anbietern erst nach einigen Stunden.
      </p>
      {open && <SubscriptionPopup onClose={() => setOpen(false)} />}
    </InfoCard>
  );
}
