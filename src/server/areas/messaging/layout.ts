import type { MailBody } from '../../../contracts/messaging/outbox';
import type { LogoImage } from '../../../contracts/site/site';
import { escapeHtml } from '../../platform/html';

export interface Signature {
  name: string;
  jpeg?: Buffer;
}

export interface Letterhead {
  name: string;
  accent: string;
  logo?: Omit<LogoImage, 'url'> & { png: Buffer };
  /** The coach, beneath a mail to a customer. */
  signature?: Signature;
}

/** The logo is attached to the mail under this id, so that opening the mail makes no request to our server. */
export const LOGO_CID = 'logo@academy';
export const PORTRAIT_CID = 'portrait@academy';

const CODE_LEAD = 'Oder gib diesen Code dort ein, wo du die E-Mail angefordert hast:';
const UNSUBSCRIBE = 'Diese Erinnerung abbestellen';

const withBreaks = (text: string) => escapeHtml(text).replace(/\r?\n/g, '<br>');

/** An address on its last line becomes a link, which not every mail program makes of it by itself. */
const footnoteHtml = (text: string) =>
  withBreaks(text).replace(/(?<=:<br>)https?:\/\/[^\s<]+$/, '<a href="$&" style="color:inherit">$&</a>');

const TEXT = 'margin:0 0 16px;font-size:16px;line-height:1.55';
const SMALL = 'margin:16px 0 0;font-size:13px;line-height:1.5;color:#6B5D55';
const SERIF = 'font-family:Georgia,serif;font-weight:normal';

const codeHtml = (code: string) => `<p style="${TEXT}">${CODE_LEAD}</p>
<p style="margin:0 0 16px;padding:16px;border-radius:12px;background:#F2E9DD;font-size:28px;font-weight:bold;letter-spacing:4px;text-align:center">${escapeHtml(code)}</p>`;

function buttonHtml({ label, url }: NonNullable<MailBody['button']>, accent: string, code?: string): string {
  const style = `display:inline-block;padding:13px 22px;border-radius:12px;background:${accent};color:#FFFFFF`;
  return `<p style="margin:24px 0"><a href="${escapeHtml(url)}" style="${style};font-weight:bold;text-decoration:none">${escapeHtml(label)}</a></p>${code ? codeHtml(code) : ''}
<p style="${SMALL};word-break:break-all">Oder kopiere diese Adresse in deinen Browser:<br>${escapeHtml(url)}</p>`;
}

function letterheadHtml({ name, logo }: Letterhead): string {
  if (!logo) return escapeHtml(name);
  const ground = logo.dark ? 'padding:6px;border-radius:8px;background:#FFFFFF;' : '';
  const image = `<img src="cid:${LOGO_CID}" alt="" width="${Math.round(logo.width / 3)}" style="${ground}margin-right:12px;vertical-align:middle">`;
  return image + escapeHtml(name);
}

/** A table, because Outlook sets nothing else side by side. */
function signatureHtml({ name, jpeg }: Signature, academyName: string): string {
  const portrait = `<td style="padding-right:14px"><img src="cid:${PORTRAIT_CID}" alt="" width="56" height="56" style="display:block;border-radius:28px"></td>`;
  const academy =
    name === academyName ? '' : `<br><span style="font-size:13px;color:#6B5D55">${escapeHtml(academyName)}</span>`;
  return `<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0 0"><tr>${jpeg ? portrait : ''}
<td><span style="${SERIF};font-size:19px">${escapeHtml(name)}</span>${academy}</td></tr></table>`;
}

export function renderHtml(
  { heading, paragraphs, quote, button, code, footnote, unsubscribe }: MailBody,
  letterhead: Letterhead,
): string {
  const parts = [
    `<h1 style="${SERIF};margin:0 0 16px;font-size:24px">${escapeHtml(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p style="${TEXT}">${withBreaks(paragraph)}</p>`),
    quote && `<p style="${TEXT};padding:16px;border-radius:12px;background:#F2E9DD">${withBreaks(quote)}</p>`,
    button && buttonHtml(button, letterhead.accent, code),
    footnote && `<p style="${SMALL}">${footnoteHtml(footnote)}</p>`,
    letterhead.signature && signatureHtml(letterhead.signature, letterhead.name),
    unsubscribe &&
      `<p style="${SMALL}"><a href="${escapeHtml(unsubscribe.page)}" style="color:inherit">${escapeHtml(unsubscribe.label ?? UNSUBSCRIBE)}</a></p>`,
  ];
  return `<!doctype html>
<html lang="de"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:#FAF6F0;color:#2A211D;font-family:Helvetica,Arial,sans-serif">
<div style="max-width:560px;margin:0 auto">
<div style="${SERIF};padding:20px 28px;border-radius:18px 18px 0 0;background:#1F3A31;color:#FAF6F0;font-size:22px">${letterheadHtml(letterhead)}</div>
<div style="padding:28px;border-radius:0 0 18px 18px;background:#FFFFFF">
${parts.filter(Boolean).join('\n')}
</div></div></body></html>`;
}

export function renderText(
  { heading, paragraphs, quote, button, code, footnote, unsubscribe }: MailBody,
  signature?: Signature,
): string {
  const parts = [
    heading,
    ...paragraphs,
    quote,
    button && `${button.label}:\n${button.url}`,
    code && `${CODE_LEAD}\n${code}`,
    footnote,
    signature?.name,
    unsubscribe && `${unsubscribe.label ?? UNSUBSCRIBE}:\n${unsubscribe.page}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
