import type { WrittenMail } from '../../contracts/messaging/outbox';
import { useAcademyName, useSite } from '../lib/site';
import { CoachChip } from './coach-chip';

/** Shows a mail much as a mail program would. Its links are not clickable. */
export function MailPreview({ mail: { to, subject, body }, toCoach }: { mail: WrittenMail; toCoach?: boolean }) {
  const isSigned = useSite()?.coach !== undefined && !toCoach;
  return (
    <figure aria-label="Vorschau der E-Mail" className="overflow-hidden rounded-control border border-hairline">
      <figcaption className="bg-page px-4 py-3 text-sm">
        <p className="text-muted">An {to}</p>
        <p className="font-semibold">{subject}</p>
      </figcaption>
      <p className="bg-nav px-4 py-3 font-serif text-lg text-on-nav">{useAcademyName()}</p>
      <div className="flex flex-col items-start gap-3 p-4 whitespace-pre-line *:max-w-full">
        <p className="font-serif text-xl">{body.heading}</p>
        {body.paragraphs.map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
        {body.quote && <p className="w-full rounded-control bg-sunken p-3">{body.quote}</p>}
        {body.button && (
          <p className="rounded-control bg-accent-tint px-4 py-2 font-semibold text-accent">{body.button.label}</p>
        )}
        {body.footnote && <p className="text-sm text-muted">{body.footnote}</p>}
        {isSigned && <CoachChip />}
      </div>
    </figure>
  );
}
