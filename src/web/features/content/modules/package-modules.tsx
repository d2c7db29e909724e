import { Layers } from 'lucide-react';
import { useId } from 'react';
import type { Module, Pack } from '../../../../contracts/content/content';
import { pathTo } from '../../../../common/paths';
import { playableVideos } from '../../../lib/course';
import { texts } from '../../../lib/texts';
import { moduleCount, moduleSummary, moduleTitle, packageTitle } from '../../../lib/titles';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { Poster } from '../../../ui/poster';
import { EmptyState } from '../../../ui/states';

function ModuleCard({ module, pack }: { module: Module; pack: Pack }) {
  const titleId = useId();
  const videos = playableVideos(module);
  return (
    <li className="relative flex overflow-hidden card transition hover:border-outline">
      <div className="relative w-16 shrink-0 max-xs:w-3">
        <Poster url={module.cover} seed={module.id} />
      </div>
      <div className="flex min-w-0 grow items-center gap-3 p-3.5">
        <div className="min-w-0 grow">
          <h3 id={titleId} className="text-[1.0625rem] leading-snug">
            {moduleTitle(module)}
          </h3>
          <p className="text-sm text-muted">{moduleSummary(module, videos)}</p>
        </div>
        <ButtonLink
          to={pathTo.moduleDetail(module.id)}
          state={{ packageId: pack.id, number: module.number }}
          aria-describedby={titleId}
          className="stretched shrink-0 text-compact"
        >
          {texts.preview}
        </ButtonLink>
      </div>
    </li>
  );
}

export function PackageModules({ pack }: { pack: Pack }) {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className="mt-2">
      <div className="mb-3 flex flex-wrap items-baseline gap-x-3">
        <h2 id={headingId} className="text-2xl">
          {packageTitle(pack)}
        </h2>
        <p className="text-muted">{moduleCount(pack.modules.length)}</p>
        {!pack.active && <Badge>Inaktiv</Badge>}
      </div>
      {pack.modules.length === 0 ? (
        <EmptyState icon={Layers} title="Dieses Paket hat noch keine Module" />
      ) : (
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,24rem),1fr))] gap-3">
          {pack.modules.map((module) => (
            <ModuleCard key={module.id} module={module} pack={pack} />
          ))}
        </ul>
      )}
    </section>
  );
}
