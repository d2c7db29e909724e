/** Passkeys belong to a domain, so an academy that is reached by an IP address has none. */
export const supportsPasskeys = (): boolean =>
  'PublicKeyCredential' in window && !/^[\d.]+$|^\[/.test(location.hostname);
