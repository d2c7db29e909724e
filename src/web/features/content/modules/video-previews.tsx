import { ExternalLink, Film } from 'lucide-react';
import type { Module } from '../../../../contracts/content/content';
import { kindName, lessonCount, lessonLength } from '../../../lib/lessons';
import { texts } from '../../../lib/texts';
import { moduleTitle } from '../../../lib/titles';
import { Badge } from '../../../ui/badge';
import { inNewTab, OutsideLink } from '../../../ui/button';
import { Section } from '../../../ui/section';
import { EmptyState } from '../../../ui/states';

export function VideoPreviews({ module }: { module: Module }) {
  return (
    <Section title={moduleTitle(module)} aside={lessonCount(module.videos)}>
      {module.videos.length === 0 ? (
        <EmptyState bare icon={Film} title="Dieses Modul hat noch keine Videos" />
      ) : (
        <ol className="-mb-3 divide-y divide-hairline border-t border-hairline">
          {module.videos.map((video, index) => (
            <li key={video.id} className="flex min-h-17 items-center gap-3.5 py-3">
              <span
                aria-hidden
                className="grid size-8.5 shrink-0 place-items-center rounded-full bg-sunken text-sm text-muted max-sm:hidden"
              >
                {index + 1}
              </span>
              <div className="min-w-0 grow">
                <p id={`video-${video.id}`} className="leading-snug font-medium hyphens-auto">
                  {video.name}
                </p>
                <p className="text-sm text-muted">
                  {[video.draft && 'Entwurf', video.kind && kindName(video), lessonLength(video)]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              {video.url ? (
                <OutsideLink
                  href={video.url}
                  {...inNewTab}
                  icon={ExternalLink}
                  aria-describedby={`video-${video.id}`}
                  className="shrink-0"
                >
                  {texts.preview}
                </OutsideLink>
              ) : (
                <Badge>{video.playable ? 'Gesperrt' : 'Bald verfügbar'}</Badge>
              )}
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
