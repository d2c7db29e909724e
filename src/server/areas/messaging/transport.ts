import type { Readable } from 'node:stream';
import type { MailServer } from '../../../contracts/messaging/mail';
import type { MailBody } from '../../../contracts/messaging/outbox';
import { SECOND } from '../../platform/clock';
import { failureOf, type SendingFailure } from './failures';
import type { CalendarFile } from './calendar-file';
import { LOGO_CID, PORTRAIT_CID, renderHtml, renderText, type Letterhead } from './layout';

export interface Mail {
  from: { name: string; address: string };
  to: string;
  replyTo?: string;
  subject: string;
  body: MailBody;
  letterhead: Letterhead;
  calendarFile?: CalendarFile;
}

export type SmtpServer = { url: string } | (MailServer & { password: string });

const TIMEOUTS = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };
/** The one further try is for a kept connection that turns out to be closed before a byte of the mail has gone. */
const ONE_CONNECTION = { pool: true, maxConnections: 1, maxRequeues: 1 } as const;

function optionsFor(server: SmtpServer) {
  if ('url' in server) return server;
  return {
    host: server.host,
    port: server.port,
    secure: server.security === 'tls',
    requireTLS: server.security === 'starttls',
    ignoreTLS: server.security === 'none',
    auth: server.username ? { user: server.username, pass: server.password } : undefined,
  };
}

const picturesOf = ({ logo, signature }: Letterhead) => [
  ...(logo ? [{ filename: 'logo.png', cid: LOGO_CID, content: logo.png }] : []),
  ...(signature?.jpeg ? [{ filename: 'portrait.jpg', cid: PORTRAIT_CID, content: signature.jpeg }] : []),
];

/** Addresses are passed as objects, so that nodemailer cannot read a comma in one as a list of recipients. */
const messageFor = ({ from, to, replyTo, subject, body, letterhead, calendarFile }: Mail) => ({
  from,
  to: { name: '', address: to },
  replyTo: replyTo ? { name: '', address: replyTo } : undefined,
  subject,
  text: renderText(body, letterhead.signature),
  html: renderHtml(body, letterhead),
  attachments: picturesOf(letterhead),
  icalEvent: calendarFile,
  headers: body.unsubscribe && {
    'List-Unsubscribe': { prepared: true, value: `<${body.unsubscribe.oneClick}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  },
});

export interface SmtpFailure extends SendingFailure {
  /** The connection broke while the mail was being sent, so it may or may not have arrived. */
  isUnconfirmed: boolean;
}

export interface SmtpConnection {
  /** One mail at a time. Resolves to undefined when the server has taken it. */
  send: (mail: Mail) => Promise<SmtpFailure | undefined>;
  close: () => void;
}

/** Connects at the first mail, and again when the server has hung up in between. */
export async function openSmtp(server: SmtpServer): Promise<SmtpConnection> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({ ...TIMEOUTS, ...ONE_CONNECTION, ...optionsFor(server) });
  let message: Readable | undefined;
  // nodemailer reads the message only once the server has asked for it. So reading marks the start of the transfer.
  transport.use('stream', (mail, next) => {
    mail.message.processFunc((stream) => (message = stream));
    next();
  });
  return {
    async send(mail) {
      message = undefined;
      return transport.sendMail(messageFor(mail)).then(
        () => undefined,
        (error: unknown) => {
          const wasRefused = error instanceof Error && 'responseCode' in error;
          return { ...failureOf(error), isUnconfirmed: message?.readableDidRead === true && !wasRefused };
        },
      );
    },
    close: () => transport.close(),
  };
}

/** Connects and logs in, but sends nothing. */
export async function verifySmtp(server: SmtpServer): Promise<void> {
  const { createTransport } = await import('nodemailer');
  await createTransport({ ...TIMEOUTS, ...optionsFor(server) }).verify();
}

export async function renderEml(mail: Mail): Promise<Buffer> {
  const { createTransport } = await import('nodemailer');
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(messageFor(mail));
  return message as Buffer;
}
