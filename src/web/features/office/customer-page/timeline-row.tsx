import {
  CircleCheck,
  Flag,
  Lock,
  MessageCircle,
  MessagesSquare,
  NotebookPen,
  Package,
  PartyPopper,
  Pencil,
  Reply,
  ShoppingBag,
  Sprout,
  Trash2,
  Video,
  type LucideIcon,
} from 'lucide-react';
import { Link } from 'react-router';
import { dayOf, daysBetween } from '../../../../common/days';
import { formatDay } from '../../../../common/german';
import { pathToCustomerIn, routes, type CustomerTab } from '../../../../common/paths';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import type { TimelineEntry } from '../../../../contracts/office/timeline';
import { formatDayAndMonth } from '../../../lib/formats';
import { today } from '../../../lib/term';
import { Badge } from '../../../ui/badge';
import { IconButton } from '../../../ui/button';

/** With the tab that says more about it. */
const kinds: Record<TimelineEntry['kind'], { icon: LucideIcon; tab?: CustomerTab }> = {
  share: { icon: NotebookPen },
  message: { icon: MessageCircle },
  reply: { icon: Reply },
  topic: { icon: MessagesSquare },
  note: { icon: Lock },
  start: { icon: Sprout, tab: 'zugaenge' },
  ending: { icon: Flag, tab: 'zugaenge' },
  order: { icon: ShoppingBag, tab: 'zugaenge' },
  module: { icon: CircleCheck, tab: 'fortschritt' },
  call: { icon: Video, tab: 'fortschritt' },
  finish: { icon: PartyPopper, tab: 'fortschritt' },
  parcel: { icon: Package, tab: 'kontakt' },
};

function formatWhen(time: string): string {
  const day = dayOf(time);
  const isThisYear = day.slice(0, 4) === today().slice(0, 4);
  return ['heute', 'gestern'][daysBetween(day, today())] ?? (isThisYear ? formatDayAndMonth(time) : formatDay(day));
}

function pathOf({ kind, programmeId }: TimelineEntry, { id, elsewhere }: CustomerPage): string | undefined {
  const { tab } = kinds[kind];
  if (tab) return pathToCustomerIn(id, elsewhere.length > 0 && programmeId, tab);
  return kind === 'topic' ? routes.groupCalls : undefined;
}

interface TimelineRowProps {
  entry: TimelineEntry;
  customer: CustomerPage;
  /** Opens its conversation, or the form of its note. */
  onOpen: () => void;
  onDelete: () => void;
}

export function TimelineRow({ entry, customer, onOpen, onDelete }: TimelineRowProps) {
  const { kind, at, title, detail, quote, waiting, note } = entry;
  const { icon: Icon } = kinds[kind];
  const path = pathOf(entry, customer);
  const opener = 'stretched text-left hover:underline';
  const heading = path ? (
    <Link to={path} className={opener} onClick={() => scrollTo(0, 0)}>
      {title}
    </Link>
  ) : (
    <button type="button" className={opener} onClick={onOpen}>
      {title}
    </button>
  );

  return (
    <li className="relative flex gap-3 py-3">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-sunken text-muted">
        <Icon size={18} />
      </span>
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-x-4 max-sm:flex-col">
          <p className="max-w-full min-w-0 leading-snug font-semibold">{note ? title : heading}</p>{' '}
          <time dateTime={dayOf(at)} className="shrink-0 text-sm text-muted">
            {formatWhen(at)}
          </time>
        </div>{' '}
        {quote && <p className="line-clamp-3 text-compact wrap-anywhere">„{quote}“</p>}{' '}
        {detail && <p className="text-compact">{detail}</p>}{' '}
        {waiting && <Badge tone="accent">Wartet auf Antwort</Badge>}
        {note && (
          <div className="flex flex-wrap items-start justify-end">
            <p className="min-w-0 flex-1 basis-52 text-compact wrap-anywhere whitespace-pre-line">{note.text}</p>
            <div className="-mr-3 -mb-3 flex">
              <IconButton icon={Pencil} label="Notiz bearbeiten" onClick={onOpen} />
              <IconButton icon={Trash2} label="Notiz löschen" onClick={onDelete} />
            </div>
          </div>
        )}
      </div>
    </li>
  );
}
