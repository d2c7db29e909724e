import { Link } from 'react-router';
import { getAcademyStatus } from '../../../contracts/dashboard';
import { pathTo, routes } from '../../../contracts/paths';
import { counted } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { Notice } from '../../ui/notice';

/** Tells an administrator that mail is not reaching anybody. */
export function MailNotice() {
  const mail = useCall(getAcademyStatus).data?.mail;
  if (!mail || (mail.delivery !== 'files' && mail.troubled === 0)) return null;
  return (
    <Notice tone="warning">
      {mail.delivery === 'files'
        ? 'E-Mails werden noch nicht zugestellt, weil kein Mailserver eingetragen ist.'
        : `${counted(mail.troubled, 'E-Mail wartet', 'E-Mails warten')} auf den Versand, weil der Mailserver sie nicht annimmt.`}{' '}
      <Link to={mail.delivery === 'files' ? pathTo.settings('mail') : routes.mails}>
        {mail.delivery === 'files' ? 'Mailserver eintragen' : 'E-Mails ansehen'}
      </Link>
    </Notice>
  );
}
