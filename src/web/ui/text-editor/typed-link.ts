import { isSafeLink } from '../../../common/formatted-text/addresses';

/** Reads an address as people type it: a website with or without `https://`, a mail address or a phone number. */
export function linkOf(typed: string): string | undefined {
  const text = typed.trim();
  if (/^[^\s@:/]+@[^\s@]+\.\p{L}{2,}$/u.test(text)) return `mailto:${text}`;
  if (/^[+0][\d ()/-]{5,}$/.test(text)) return `tel:${text.replace('(0)', '').replace(/[^+\d]/g, '')}`;
  const address = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]|$)/u.test(text) ? `https://${text}` : text;
  return isSafeLink(address) && !/\s/.test(address)
    ? address.replace(/^https?/i, (scheme) => scheme.toLowerCase())
    : undefined;
}
