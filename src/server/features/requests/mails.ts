import type { Input } from '../../../contracts/contract';
import { pathTo } from '../../../contracts/paths';
import type { requestUpgrade, sendSupportMessage } from '../../../contracts/requests';
import type { Row } from '../../platform/db/schema';
import type { OutgoingMail } from '../mail/outbox';

export type RequestMail = Pick<OutgoingMail, 'subject' | 'body'>;

const replyNote = ({ email }: Row<'users'>) => `Wenn du auf diese E-Mail antwortest, geht deine Antwort an ${email}.`;

export const supportMail = (user: Row<'users'>, input: Input<typeof sendSupportMessage>): RequestMail => ({
  subject: `Support-Anfrage: ${input.theme}`,
  body: {
    heading: input.theme,
    paragraphs: [`${input.firstname} ${input.lastname} hat dir geschrieben:`],
    quote: input.message,
    footnote: `${replyNote(user)} Versprochen ist eine Antwort innerhalb von 48 Stunden.`,
  },
});

export const upgradeMail = (
  user: Row<'users'>,
  input: Input<typeof requestUpgrade>,
  { current, baseUrl }: { current: string; baseUrl: string },
): RequestMail => ({
  subject: `Antrag auf Paketänderung: ${input.firstname} ${input.lastname}`,
  body: {
    heading: 'Antrag auf Paketänderung',
    paragraphs: [`${input.firstname} ${input.lastname} möchte von ${current} zu ${input.package} wechseln.`],
    quote: input.message,
    button: { label: 'Kunden bearbeiten', url: baseUrl + pathTo.editCustomer(user.id) },
    footnote: `Das Paket ändert sich erst, wenn du es umstellst. ${replyNote(user)}`,
  },
});
