import { CalendarClock, Send } from 'lucide-react';
import { formatAppointment } from '../../../../common/german';
import type { Output } from '../../../../contracts/contract';
import type { MailServerState } from '../../../../contracts/messaging/mail';
import type { Mailing, previewMailing } from '../../../../contracts/messaging/outbox';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { counted } from '../../../lib/formats';
import { describeThroughAt } from '../../../lib/mail-receipt';
import { useCall } from '../../../lib/queries';
import { Button } from '../../../ui/button';
import { FormActions } from '../../../ui/form';
import { MailPreview } from '../../../ui/mail-preview';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { LeftOutNotice } from './left-out';

type MailingPreviewProps = Output<typeof previewMailing> & {
  to: Mailing['to'];
  /** An earlier attempt, whose answer was lost, went through with another text or to other recipients. */
  hasFirstTextGone: boolean;
  sending: boolean;
  onSend: () => void;
  onBack: () => void;
  onClose: () => void;
};

const warnings: Partial<Record<MailServerState, string>> = {
  none: 'Diese E-Mail kommt bei niemandem an, weil kein Mailserver eingetragen ist. Wenn du in den nächsten drei Tagen einen einträgst, senden wir sie nach.',
  failing: 'Dein Mailserver nimmt zurzeit nichts an. Diese E-Mail muss also warten.',
};

function describePlan({ to, recipients }: MailingPreviewProps): string {
  const today = counted(recipients, 'Person', 'Personen');
  if (typeof to === 'number') return '';
  if (typeof to === 'object' && 'people' in to)
    return `Sie geht an ${today}. Wer bis dahin gelöscht wird oder Rundmails abbestellt, fällt heraus.`;
  return `Wer sie bekommt, entscheidet sich erst dann. Stand heute: ${today}.`;
}

export function MailingPreview(props: MailingPreviewProps) {
  const { sample, recipients, leftOut, withoutAccess, throughAt, sendAt, to } = props;
  const { hasFirstTextGone, sending, onSend, onBack, onClose } = props;
  const serverState = useCall(getAcademyStatus, undefined, { silent: true }).data?.mail.serverState;
  const warning = serverState && warnings[serverState];
  const duration = describeThroughAt(throughAt);
  const isHopeless = recipients === 0 && typeof to === 'object' && 'people' in to;
  const [verb, done] = sendAt ? ['planen', 'geplant'] : ['senden', 'abgeschickt'];
  const nowLabel = typeof to === 'number' ? 'Jetzt senden' : `An ${counted(recipients, 'Kunden', 'Kunden')} senden`;
  const sendLabel = sendAt ? 'Versand planen' : nowLabel;
  return (
    <Popup title="Vorschau deiner E-Mail" wide focusPanel hasUnsavedInput onClose={onClose}>
      <div className="flex flex-col gap-5">
        {!isHopeless && <MailPreview mail={sample} />}
        {sendAt && !isHopeless && (
          <Notice>
            <p className="font-semibold">Geht raus am {formatAppointment(sendAt)} (Berliner Zeit).</p>
            {describePlan(props)}
          </Notice>
        )}
        <LeftOutNotice leftOut={leftOut} />
        {withoutAccess > 0 && (
          <Notice>
            Auch dabei, weil du sie ausgewählt hast: {counted(withoutAccess, 'Person', 'Personen')} mit Abschluss, in
            Pause oder ohne Zugang.
          </Notice>
        )}
        {warning && <Notice tone="warning">{warning}</Notice>}
        {duration && <Notice>Die E-Mails gehen nacheinander raus. {duration}</Notice>}
        {hasFirstTextGone && (
          <div role="alert">
            <Notice tone="warning">
              <p className="font-semibold">Deine vorige E-Mail ist doch {done} worden.</p> Nur die Bestätigung ging
              verloren; du findest sie unter „E-Mails“. Diese hier hat noch niemand bekommen.
            </Notice>
          </div>
        )}
        <FormActions>
          {!isHopeless && (
            <Button
              variant={hasFirstTextGone ? 'outlined' : 'filled'}
              icon={sendAt ? CalendarClock : Send}
              pending={sending}
              onClick={onSend}
            >
              {hasFirstTextGone ? `Diese Fassung zusätzlich ${verb}` : sendLabel}
            </Button>
          )}
          <Button variant="quiet" onClick={onBack}>
            Zurück zum Text
          </Button>
        </FormActions>
      </div>
    </Popup>
  );
}
