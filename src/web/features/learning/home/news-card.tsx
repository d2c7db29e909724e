import type { ReactNode } from 'react';
import { pathTo, routes } from '../../../../common/paths';
import { pathToOwnThread } from '../../../../common/threads';
import { useCoach } from '../../../lib/coach';
import { markAsSeen, useOwnHome, useUnseen } from '../../../lib/news';
import { findModule } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { modulePlace } from '../../../lib/titles';
import { isViewing } from '../../../lib/viewing';
import { Button } from '../../../ui/button';
import { CoachPortrait } from '../../../ui/coach-chip';
import { NewDot } from '../../../ui/new-dot';
import { Poster } from '../../../ui/poster';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { HomeRow, type HomeRowProps } from './home-row';
import { moduleNote } from './module-note';

const FIRST_SHOWN = 3;

const thumbnail = (seed: number, url?: string): ReactNode => (
  <span className="relative size-10 shrink-0 overflow-hidden rounded-full">
    <Poster url={url} seed={seed} />
  </span>
);

function useNewsRows(): HomeRowProps[] {
  const user = useUser();
  const coach = useCoach();
  const threads = useOwnHome()?.replies ?? [];
  const recordings = useUnseen('recording');
  const picture = <CoachPortrait />;
  return [
    ...threads.map(({ threadId, title, excerpt }) => ({
      picture,
      title: `${coach.name} hat dir geantwortet`,
      note: `${threads.length > 1 ? `${title} ` : ''}„${excerpt}“`,
      to: pathToOwnThread(threadId),
      replace: true,
    })),
    ...useUnseen('reply').map(({ id, text = '' }) => ({
      picture,
      title: 'Antwort auf deine Anfrage',
      note: `„${text}“`,
      to: pathTo.supportReply(id),
    })),
    ...useUnseen('module').flatMap(({ id }) => {
      const { module, programme } = findModule(user, (each) => each.id === id) ?? {};
      if (!module) return [];
      return {
        picture: thumbnail(id, module.cover),
        title: module.bonus ? 'Ein Bonus für dich' : `${modulePlace(module)} ist jetzt offen`,
        note: moduleNote(module, programme),
        to: pathTo.moduleVideos(id),
      };
    }),
    // Their list shows them all at once, so one row stands for them.
    ...recordings.slice(0, 1).map(({ id }) => ({
      picture: thumbnail(id),
      title: recordings.length > 1 ? `${recordings.length} neue Aufzeichnungen` : 'Neue Aufzeichnung',
      note: recordings.map(({ text }) => text).join(' · '),
      to: routes.recordings,
    })),
  ];
}

/** What she has not seen, in all her programmes. A row goes once she has been where it leads. */
export function NewsCard() {
  const { list, shown, showRest } = useFirstFew('news', useNewsRows(), FIRST_SHOWN);
  const moduleIds = useUnseen('module').map(({ id }) => id);
  if (shown.length === 0) return null;
  return (
    <div className="min-w-0 card px-4 py-1 sm:px-6">
      <h2 className="pt-3 text-xl max-md:sr-only">Neu für dich</h2>
      <ul ref={list} aria-label="Neu für dich" className="divide-y divide-hairline">
        {shown.map(({ title, ...row }) => (
          <HomeRow
            key={row.to}
            {...row}
            title={
              <span className="font-semibold">
                {title}
                <NewDot className="ml-2" />
              </span>
            }
          />
        ))}
      </ul>
      <div className="pb-3 empty:hidden">
        <ShowMore onClick={showRest}>Mehr Neues</ShowMore>
        {!showRest && moduleIds.length > FIRST_SHOWN && (
          <Button
            variant="quiet"
            className="w-full"
            disabled={isViewing}
            onClick={() => markAsSeen('module', moduleIds)}
          >
            Module als gesehen markieren
          </Button>
        )}
      </div>
    </div>
  );
}
