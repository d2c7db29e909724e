import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort, waitFor } from './scratch';

export interface ReceivedMail {
  /** The recipients of the envelope, which is where the mail really went. */
  to: string[];
  from: { name: string; address: string };
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  /** The address that a mail program posts to. */
  unsubscribe?: string;
  /** The text of an attached calendar entry. */
  calendar?: string;
}

interface Options {
  /** Demands this login. */
  login?: { username: string; password: string };
  /** Recipients that the server turns down. */
  unknownRecipients?: string[];
  /** Takes each mail, but hangs up in place of confirming it. */
  hangsUp?: boolean;
  /** The answer with which it turns down this recipient now, such as `450 Mail send limit exceeded`. */
  refusal?: (address: string) => string | false | undefined;
  /** Encrypts from the first byte (`tls`) or on request (`starttls`), and then takes no login in the clear. */
  encryption?: { security: 'tls' | 'starttls'; key: Buffer; cert: Buffer };
}

export async function parseMail(source, to?: string[]): Promise<ReceivedMail> {
  const mail = await simpleParser(source);
  return {
    to: to ?? mail.to.value.map(({ address }) => address),
    from: mail.from.value[0],
    replyTo: mail.replyTo?.value[0].address,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    unsubscribe: mail.headers.get('list')?.unsubscribe?.url,
    calendar: mail.attachments.find(({ filename }) => filename?.endsWith('.ics'))?.content.toString(),
  };
}

/** The first web address in the mail's text. */
export function linkIn(mail: ReceivedMail): string {
  const link = /https?:\/\/\S+/.exec(mail.text)?.[0];
  if (!link) throw new Error(`The mail "${mail.subject}" has no link`);
  return link;
}

/** The token at the end of a set-up, reset or invitation link. */
export const tokenIn = (link: string): string => new URL(link).pathname.split('/').at(-1) ?? '';

export const codeIn = (mail: ReceivedMail): string => /^\d{8}$/m.exec(mail.text)[0];

/** A real mail server on the loopback interface. It keeps its port and mails over a restart. */
export async function startSmtp({ login, unknownRecipients = [], hangsUp, refusal, encryption }: Options = {}) {
  const port = await freePort();
  const mails: ReceivedMail[] = [];
  const seen = { connections: 0, logins: 0, refusals: 0, encryptedMails: 0 };
  let server;

  async function start() {
    server = new SMTPServer({
      disabledCommands: [...(encryption ? [] : ['STARTTLS']), ...(login ? [] : ['AUTH'])],
      allowInsecureAuth: !encryption,
      ...(encryption && { secure: encryption.security === 'tls', key: encryption.key, cert: encryption.cert }),
      disableReverseLookup: true,
      closeTimeout: 100,
      onConnect(_session, done) {
        seen.connections += 1;
        done();
      },
      onAuth({ username, password }, _session, done) {
        seen.logins += 1;
        if (username === login?.username && password === login?.password) done(null, { user: username });
        else done(new Error('Wrong login'));
      },
      onRcptTo({ address }, _session, done) {
        const answer = unknownRecipients.includes(address) ? '550 No such user' : refusal?.(address);
        if (answer) seen.refusals += 1;
        done(answer && Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) }));
      },
      onData(stream, { envelope, secure }, done) {
        if (secure) seen.encryptedMails += 1;
        const recipients = envelope.rcptTo.map(({ address }) => address);
        parseMail(stream, recipients).then((mail) => {
          mails.push(mail);
          if (hangsUp) for (const connection of server.connections) connection.close();
          else done();
        }, done);
      },
    });
    // A client that hangs up halfway is no failure of the server.
    server.on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  async function stop() {
    const running = server;
    server = undefined;
    if (running) await new Promise((resolve) => running.close(resolve));
  }

  await start();
  const credentials = login ? `${encodeURIComponent(login.username)}:${encodeURIComponent(login.password)}@` : '';
  return {
    host: '127.0.0.1',
    port,
    /** For `SMTP_URL`. */
    url: `smtp://${credentials}127.0.0.1:${port}`,
    mails,
    seen,
    start,
    stop,
    /** The newest mail to this address, or whose subject contains this text, once there is one. */
    waitForMail: ({ to, subject = '' }: { to?: string; subject?: string } = {}) =>
      waitFor(`a mail to ${to ?? 'anyone'}`, () =>
        mails.findLast((mail) => (!to || mail.to.includes(to)) && mail.subject.includes(subject)),
      ),
  };
}

export type Smtp = Awaited<ReturnType<typeof startSmtp>>;
