import { mailTexts, type MailName } from '../../../../common/mail-texts';
import { fillIn } from '../../../../common/placeholders';
import { getMailWording } from '../../../../contracts/site/wording';
import type { Audience } from '../../../../contracts/membership/audience';
import { useCall } from '../../../lib/queries';
import { Composer } from './composer';

interface AnnouncementProps {
  name: MailName;
  values: Record<string, string>;
  announces?: string;
  audience?: Audience;
  onClose: () => void;
}

/** Offers the mail about a changed call, in the coach's wording. */
export function AnnouncementComposer({ name, values, announces, audience, onClose }: AnnouncementProps) {
  const wording = useCall(getMailWording);
  if (wording.isPending) return null;
  const { subject, text } = wording.data?.[name] ?? mailTexts[name];
  return (
    <Composer
      title="Möchtest du Bescheid geben?"
      lead="Die Änderung ist gespeichert. Eine E-Mail geht nur raus, wenn du sie hier sendest."
      cancelLabel="Keine E-Mail senden"
      draft={{ subject: fillIn(subject, values), text: fillIn(text, values) }}
      announces={announces}
      audience={audience}
      onClose={onClose}
    />
  );
}
