import { Link } from 'react-router';
import type { Output } from '../../../../contracts/contract';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { pathTo, routes } from '../../../../common/paths';
import { counted } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { useIsAssistant } from '../../../lib/session';
import { Notice } from '../../../ui/notice';

function problemOf({ delivery, troubled, testFailed, serverState }: Output<typeof getAcademyStatus>['mail']) {
  const settings = pathTo.settings('mail');
  if (delivery === 'files')
    return {
      text: 'E-Mails werden noch nicht zugestellt, weil kein Mailserver eingetragen ist.',
      to: settings,
      action: 'Mailserver eintragen',
    };
  if (troubled > 0)
    return {
      text: `${counted(troubled, 'E-Mail ist', 'E-Mails sind')} nicht zugestellt, weil der Mailserver sie nicht annimmt.`,
      to: routes.mails,
      action: 'E-Mails ansehen',
    };
  const text = `${testFailed ? 'Deine letzte Testmail' : 'Die letzte E-Mail'} ließ sich nicht senden.`;
  return serverState === 'failing' && { text, to: settings, action: 'Mailserver prüfen' };
}

/** Tells an administrator that mail is not reaching anybody. */
export function MailNotice() {
  const mail = useCall(getAcademyStatus).data?.mail;
  const isAssistant = useIsAssistant();
  const problem = mail && problemOf({ ...mail, testFailed: mail.testFailed && !isAssistant });
  if (!problem) return null;
  return (
    <Notice tone="warning">
      {problem.text} {isAssistant ? 'Sag bitte der Leitung Bescheid.' : <Link to={problem.to}>{problem.action}</Link>}
    </Notice>
  );
}
