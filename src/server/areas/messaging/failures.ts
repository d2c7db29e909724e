import type { MailProblem } from '../../../contracts/messaging/mail';
import { errorCode, errorText } from '../../platform/errors';

/** The problems that lie with the server or its settings, and so hold up every mail. */
export type ServerProblem = Exclude<MailProblem, 'content' | 'deferred'>;

export interface SendingFailure {
  problem: MailProblem;
  /** The mail server's own words, or those of the network. */
  detail: string;
}

const LONGEST_DETAIL = 1000;

/** How providers say "too many", which some of them do with a 5xx code. `failures.test.ts` quotes them. */
const TOO_MANY =
  /\brate\b.{0,20}(limit|exceed)|ratelimit|throttl|too (many|fast|quickly)|limit.{0,30}(exceed|reached)|(exceed|reached).{0,50}(limit|quota|per (hour|day))|quota.{0,10}(exceed|reached)|per (minute|hour|day)|unusual (sending|rate)/i;
/** These speak of limits too, but of the recipient's mailbox or of one mail. */
const MAILBOX_LIMIT =
  /\b[45]\.2\.[12]\b(?!.*submission)|mailbox.{0,20}(full|quota|size)|over ?quota|storage|trying to (contact|reach)/i;
const TOO_LARGE = /\b5\.(3\.4|2\.3)\b|message size|too (large|big)/i;
const NEEDS_LOGIN = /\b5\.7\.(8|30|57|139)\b|authentication (is )?(required|needed)|not authenticated/i;
const SENDER_REFUSED =
  /\b5\.1\.[78]\b|\b5\.7\.60\b|sender (address|verify|is not|not|rejected|denied)|SendAsDenied|not verified|relay(ing)? (access )?(denied|not (permitted|allowed))|unable to relay|client host/i;
const ABOUT_RECIPIENT =
  /\b[45]\.1\.[0-6]\b|no such (user|recipient)|user unknown|unknown (user|recipient)|domain not found|gr[ae]ylist/i;

/** For a server's words that outlive the mail that they were about, and so the erasure of its recipient. */
export const withoutAddresses = (words: string): string => words.replace(/[^\s<>]+(@|%40)[^\s<>]+/g, '…');

export const saysTooMany = (words: string): boolean =>
  TOO_MANY.test(words) && !MAILBOX_LIMIT.test(words) && !TOO_LARGE.test(words);

interface SmtpError {
  response?: string;
  responseCode?: number;
  command?: string;
}

function problemOfAnswer(code: number, words: string, command: string): MailProblem {
  const isAboutMail = command === 'RCPT TO' || command === 'DATA';
  const isAboutRecipient = isAboutMail && (ABOUT_RECIPIENT.test(words) || MAILBOX_LIMIT.test(words));
  if (command === 'STARTTLS' || /must issue a STARTTLS/i.test(words)) return 'encryption';
  if (code >= 500 && (command.startsWith('AUTH') || code === 530 || NEEDS_LOGIN.test(words))) return 'login';
  if (saysTooMany(words)) return 'too-many';
  if (SENDER_REFUSED.test(words)) return 'sender';
  if (code < 500) return isAboutRecipient ? 'deferred' : 'too-many';
  if (TOO_LARGE.test(words)) return 'content';
  if (command === 'RCPT TO' || isAboutRecipient) return 'refused';
  if (command === 'DATA') return 'content';
  return command === 'MAIL FROM' ? 'sender' : 'unreachable';
}

function problemOf(error: unknown): MailProblem {
  const { response, responseCode = 0, command = '' } = error instanceof Error ? (error as SmtpError) : {};
  if (response && responseCode >= 400) {
    // Answers quote addresses, and one such as `ratelimit@…` says nothing about the cause.
    const words = response.slice(0, LONGEST_DETAIL).replace(/\S+@\S+/g, '');
    return problemOfAnswer(responseCode, words.replace(/\s+/g, ' '), command);
  }
  const code = errorCode(error);
  if (code === 'EDNS') return 'unknown-host';
  if (code === 'EAUTH' || code === 'ENOAUTH') return 'login';
  if (code === 'EENVELOPE' || code === 'EMESSAGE') return 'content';
  return code === 'ETLS' || /ssl|tls|certificate/i.test(errorText(error)) ? 'encryption' : 'unreachable';
}

/** Says what an error of nodemailer means. */
export const failureOf = (error: unknown): SendingFailure => ({
  problem: problemOf(error),
  // PostgreSQL stores no NUL.
  detail: errorText(error).replaceAll('\0', '').slice(0, LONGEST_DETAIL),
});
