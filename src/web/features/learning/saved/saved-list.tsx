import { ChevronRight, Download } from 'lucide-react';
import { Link } from 'react-router';
import { pathTo, routes } from '../../../../common/paths';
import type { Module } from '../../../../contracts/content/content';
import { counted, formatBytes } from '../../../lib/formats';
import { areAllVideos } from '../../../lib/lessons';
import { programmesOf } from '../../../lib/programmes';
import { KEPT_DAYS } from '../../../lib/saved/expiry';
import { canSave, daysLeft, savedModules, type SavedModule } from '../../../lib/saved/saved-index';
import { useUser } from '../../../lib/session';
import { useStore } from '../../../lib/store';
import { modulePlace, moduleTitle } from '../../../lib/titles';
import { ButtonLink } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Poster } from '../../../ui/poster';
import { Section } from '../../../ui/section';
import { EmptyState } from '../../../ui/states';
import { SavedStatus } from './saved-status';
import { useSpace } from './use-space';

const WARNING_DAYS = 7;

function SavedCard({ module, programmeName, saved }: { module: Module; programmeName?: string; saved: SavedModule }) {
  const hasVideos = module.videos.some((video) => areAllVideos([video]));
  const quality = hasVideos && (saved.quality === 'sound' ? 'Nur Ton' : 'Video');
  return (
    <li className="flex flex-col gap-4 card p-4 sm:p-5">
      <Link to={pathTo.moduleVideos(module.id)} className="group flex items-center gap-3 rounded-control">
        <span className="relative aspect-3/2 w-20 shrink-0 overflow-hidden rounded-control max-xs:hidden">
          <Poster url={module.cover} seed={module.id} />
        </span>
        <span className="min-w-0 grow">
          <span className="block eyebrow">
            {[programmeName, modulePlace(module), quality].filter(Boolean).join(' · ')}
          </span>{' '}
          <span className="font-serif text-xl leading-tight group-hover:underline">{moduleTitle(module)}</span>
        </span>
        <ChevronRight size={20} className="text-muted" />
      </Link>
      <SavedStatus id={module.id} title={moduleTitle(module)} saved={saved} />
    </li>
  );
}

function SpaceSection({ bytes }: { bytes: number }) {
  const { free, isPersistent } = useSpace();
  return (
    <Section title="Speicherplatz">
      <div className="flex flex-col gap-2 text-compact text-muted">
        <p className="text-base text-ink">
          Deine Module belegen {formatBytes(bytes)}.
          {free !== undefined && ` Dein Browser hat noch Platz für ${formatBytes(free)}.`}
        </p>
        <p>
          Sie werden entfernt, wenn du dich abmeldest, wenn dein Zugang endet und nach {KEPT_DAYS} Tagen ohne Verbindung
          zur Academy.
        </p>
        {isPersistent === false && (
          <p>
            Auch dein Browser kann sie löschen. Am sichersten sind sie, wenn die Academy auf deinem Startbildschirm
            liegt.
          </p>
        )}
      </div>
    </Section>
  );
}

export function SavedList() {
  const user = useUser();
  const saved = useStore(savedModules);
  const modules = [
    ...programmesOf(user).flatMap(({ pack, programmeName }) =>
      pack.modules.map((module) => ({ module, programmeName })),
    ),
    ...(user.bonus?.modules ?? []).map((module) => ({ module })),
  ];
  const cards = modules.flatMap((each) => {
    const entry = saved[each.module.id];
    return entry ? { ...each, saved: entry } : [];
  });
  const days = Math.ceil(daysLeft());

  if (cards.length === 0) {
    const isOffered = canSave && modules.some(({ module }) => module.savable);
    const toCourse = (
      <ButtonLink variant="filled" to={routes.modules}>
        Zu deinem Kurs
      </ButtonLink>
    );
    return (
      <EmptyState icon={Download} title="Auf diesem Gerät ist nichts gespeichert" action={isOffered && toCourse}>
        {isOffered
          ? 'Öffne ein Modul und tippe auf „Offline“. Dann hast du es auch im Zug und im Funkloch dabei.'
          : canSave
            ? 'Zurzeit gibt es kein Modul, das du speichern kannst.'
            : 'In diesem Browser lassen sich leider keine Module speichern.'}
      </EmptyState>
    );
  }
  return (
    <>
      {days <= WARNING_DAYS && (
        <Notice tone="warning">
          Öffne die Academy bald einmal mit Verbindung. Sonst werden deine Module in {counted(days, 'Tag', 'Tagen')} von
          diesem Gerät entfernt.
        </Notice>
      )}
      <ul aria-label="Gespeicherte Module" className="flex flex-col gap-4">
        {cards.map((card) => (
          <SavedCard key={card.module.id} {...card} />
        ))}
      </ul>
      <SpaceSection bytes={cards.reduce((sum, { saved: { bytes } }) => sum + bytes, 0)} />
    </>
  );
}
