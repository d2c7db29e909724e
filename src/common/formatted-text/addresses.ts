/** A picture's name ends in its size, so that a page keeps its room while it loads. */
const NAME = '[0-9a-f]{32}-[1-9]\\d{0,4}x[1-9]\\d{0,4}';
const PICTURE_SCHEME = 'picture:';

export const PICTURE_NAME = new RegExp(`^${NAME}$`);

export const pictureAddress = (name: string): string => PICTURE_SCHEME + name;

/** The name of our own picture at this address. Any other address would tell a stranger who is reading. */
export function pictureNameOf(address: string): string | undefined {
  const name = address.slice(PICTURE_SCHEME.length);
  return address.startsWith(PICTURE_SCHEME) && PICTURE_NAME.test(name) ? name : undefined;
}

/** Whether a link leads to a website, a mail address, a phone number or a page of the academy. */
export const isSafeLink = (href: string): boolean =>
  /^(?:https?:\/\/[^\s/]|mailto:\S|tel:\S|\/(?![/\\]))/i.test(href) && !/\p{Cc}/u.test(href);

export const pictureNamesIn = (text: string): string[] =>
  text.match(new RegExp(`(?<=${PICTURE_SCHEME})${NAME}`, 'g')) ?? [];

export function sizeOfPicture(name: string): { width: number; height: number } {
  const [width = 0, height = 0] = name.split(/[-x]/).slice(1).map(Number);
  return { width, height };
}
