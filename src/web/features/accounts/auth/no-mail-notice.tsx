import { getResetMailState } from '../../../../contracts/accounts/reset-mail';
import { useCall } from '../../../lib/queries';
import { Notice } from '../../../ui/notice';

export function NoMailNotice() {
  const mail = useCall(getResetMailState, undefined, { gcTime: 0 }).data;
  if (mail?.canLeave !== false) return null;
  return (
    <Notice tone="warning">
      Wir können gerade keine E-Mails versenden, der Link kommt deshalb vorerst nicht an. Bitte melde dich direkt bei
      uns, dann bekommst du ein neues Passwort.
    </Notice>
  );
}
