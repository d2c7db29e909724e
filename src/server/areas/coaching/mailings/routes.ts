import { commonPlaceholders } from '../../../../common/mail-texts';
import { IDEMPOTENCY_HEADER } from '../../../../contracts/contract';
import { previewMailing, sendMailing } from '../../../../contracts/messaging/outbox';
import { isoTime } from '../../../platform/clock';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import { randomToken, sha256 } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { isChosenPeople } from '../../messaging/chosen-people';
import { requireKnownPlaceholders } from '../../site/branding/wording';
import { prepareMailing } from './prepare';
import { sendingTime } from './scheduled';

export const mailingRoutes = (services: Services): Route[] => [
  route(previewMailing, async ({ input: { date, time, ...mailing }, caller }) => {
    requireKnownPlaceholders({ subject: mailing.subject, message: mailing.message }, commonPlaceholders);
    if (!date !== !time) throw invalid({ [date ? 'time' : 'date']: 'required' });
    const sendAt = date && time ? isoTime(sendingTime({ date, time }, services.clock())) : undefined;
    const { recipients, leftOut, withoutAccess, mailTo, throughAt } = await prepareMailing(services, mailing);
    // An audience may fill up before its time, and of a list the coach wants to know why nobody is left.
    if (recipients.length === 0 && !sendAt && !isChosenPeople(mailing.to)) throw invalid({ to: 'nobody' });
    return {
      recipients: recipients.length,
      sample: mailTo(recipients[0] ?? caller.user),
      throughAt: sendAt ? undefined : await throughAt(recipients.length),
      sendAt,
      leftOut,
      withoutAccess,
    };
  }),

  route(sendMailing, async ({ input, caller, request }) => {
    requireKnownPlaceholders({ subject: input.subject, message: input.message }, commonPlaceholders);
    const { recipients, queue } = await prepareMailing(services, input);
    if (recipients.length === 0) throw invalid({ to: 'nobody' });
    const repeatKey = String(request.headers[IDEMPOTENCY_HEADER] ?? randomToken());
    return queue(input.key ?? sha256(`mailing ${caller.user.id} ${repeatKey}`));
  }),
];
