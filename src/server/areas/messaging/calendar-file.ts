import type { CalendarEntry } from '../../../contracts/messaging/outbox';

export interface CalendarFile {
  method: 'REQUEST' | 'CANCEL';
  filename: string;
  content: string;
}

/** Where a calendar entry shows the meeting's link. */
export const placeOfLink = (link: string) => ({
  location: link || undefined,
  // ical-generator would escape these characters as if the address were text, which breaks it.
  url: /^[^,;\\]+$/.test(link) ? link : undefined,
});

interface Parties {
  academyName: string;
  organizer: string;
  recipient: string;
}

/** An invitation by RFC 5546. A calendar replaces its entry of that id with one of a higher sequence. */
export async function writeCalendarFile(
  { id, sequence, start, end, summary, link, isCancelled }: CalendarEntry,
  { academyName, organizer, recipient }: Parties,
  now: number,
): Promise<CalendarFile> {
  const { default: ical, ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } = await import('ical-generator');
  const method = isCancelled ? 'CANCEL' : 'REQUEST';
  const calendar = ical({
    prodId: { company: 'WildHeart', product: 'Academy', language: 'DE' },
    method: ICalCalendarMethod[method],
  });
  calendar.createEvent({
    id,
    sequence,
    summary,
    ...placeOfLink(link),
    start: new Date(start),
    end: new Date(end),
    stamp: new Date(now),
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // A parameter's value can hold no quotation mark.
    organizer: { name: academyName.replaceAll('"', "'"), email: organizer },
    attendees: [{ email: recipient, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }],
  });
  return { method, filename: 'termin.ics', content: `${calendar.toString()}\r\n` };
}
