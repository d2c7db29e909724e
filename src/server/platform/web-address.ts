/** Reads an address as people paste it, with or without `https://`. Anything but a web address gives `undefined`. */
export function parseWebAddress(pasted: string): URL | undefined {
  const text = pasted.trim();
  const hasScheme = /^[a-z][a-z\d+-]*:/i.test(text);
  try {
    const url = new URL(hasScheme ? text : `https://${text}`);
    const isPlainHost = /^[a-z\d_-]+(\.[a-z\d_-]+)+$/.test(url.hostname) && !url.username && !url.password;
    const isFileName = /\.(pdf|docx?|pptx?|xlsx?|mp[34]|webm|html?|jpe?g|png)$/.test(url.hostname);
    return isPlainHost && !isFileName && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}
