import { clsx } from 'clsx';
import { ArrowLeft, Film, Flag, MousePointerClick, Trash2 } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import type { Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import { events, useGlobalEvent } from '../../../lib/events';
import { texts } from '../../../lib/texts';
import { Button, ButtonLink } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { EmptyState } from '../../../ui/states';
import { refreshPackages } from './edits';
import { ModulePanel } from './module-panel';
import { PackageList } from './package-list';
import { PackagePanel } from './package-panel';
import { useSelection } from './use-selection';
import { pathTo, PROGRAMME_PARAMETER, routes } from '../../../../common/paths';
import { toast } from '../../../lib/toasts';
import { ModuleDrop } from '../folders/module-drop';
import { ProgrammeLinks } from '../programmes/programme-links';
import { ProgrammeManager } from '../programmes/programme-manager';
import { PackageLifecycle } from '../programmes/package-lifecycle';
import { Notice } from '../../../ui/notice';
import { useFileDrop } from '../folders/use-file-drop';

export const EDITOR_TITLE = 'Pakete';

interface PanelProps {
  label: string;
  /** Whether this is the one panel that a narrow screen shows. */
  current: boolean;
  className?: string;
  children: ReactNode;
}

function Panel({ label, current, className, children }: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  const wasCurrent = useRef(current);
  useEffect(() => {
    if (current && !wasCurrent.current) {
      panel.current?.focus({ preventScroll: true });
      if ((panel.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
    }
    wasCurrent.current = current;
  }, [current]);
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={label}
      className={clsx('min-w-0', !current && 'max-xl:hidden', className)}
    >
      {children}
    </section>
  );
}

function DropWithoutModule() {
  useFileDrop(() => toast.error('Wähle zuerst ein Modul aus, und zieh die Dateien dann noch einmal hierher.'));
  return null;
}

export function PackageEditor({ programmes, allPackages }: { programmes: Programme[]; allPackages: Pack[] }) {
  const { mode, programme, pack, module, select, openProgramme } = useSelection(programmes, allPackages);
  useGlobalEvent(events.packageSaved, () => void refreshPackages());
  if (!programme) return null;
  const packages = allPackages.filter(({ programmeId }) => programmeId === programme.id);
  const takesCourse = pack ? pack.modules.length === 0 : packages.length === 0;

  const back = mode !== 'overview' && (
    <Button icon={ArrowLeft} onClick={() => select(module && pack)}>
      Zurück
    </Button>
  );
  return (
    <Page
      title={EDITOR_TITLE}
      lead="Ordne deine Module und fülle sie mit Videos. Jede Änderung wird sofort gespeichert."
      smallAction={
        <div className="flex gap-2.5">
          {back}
          <div className={clsx(back && 'max-sm:hidden')}>
            <ProgrammeManager programmes={programmes} onOpen={openProgramme} />
          </div>
        </div>
      }
    >
      {!module && !takesCourse && <DropWithoutModule />}
      <ProgrammeLinks programmes={programmes} open={programme} />
      {programme.archived && (
        <Notice>
          „{programme.name}“ ist archiviert und steht nirgends mehr zur Wahl. Wer es hat, behält es. Unter „Programme“
          holst du es zurück.
        </Notice>
      )}
      {packages.length === 0 && (
        <div className="card p-5">
          <h2 className="text-xl">Dieses Programm ist noch leer</h2>
          <p className="mt-1 mb-4 text-muted">Lade gleich deinen ganzen Kurs hoch, oder beginne mit einem Paket.</p>
          <ModuleDrop key={programme.id} programme={programme} packages={packages} />
        </div>
      )}
      <div
        className={clsx(
          'grid items-start gap-4 xl:grid-cols-[12.5rem_minmax(0,5fr)_minmax(0,6fr)]',
          packages.length === 0 && '*:not-first:hidden',
        )}
      >
        <Panel label="Pakete" current={mode === 'overview'} className="xl:sticky xl:top-4">
          <PackageList programme={programme} packages={packages} selected={pack} onSelect={select} />
          <ButtonLink
            to={`${routes.ending}?${PROGRAMME_PARAMETER}=${programme.id}`}
            variant="quiet"
            icon={Flag}
            className="mt-3 -mb-3 flex! w-full text-compact"
          >
            Abschluss
          </ButtonLink>
          <ButtonLink
            to={pathTo.settings('dateien')}
            variant="quiet"
            icon={Trash2}
            className="mt-3 w-full text-compact"
          >
            Papierkorb
          </ButtonLink>
        </Panel>
        <Panel label="Gewähltes Paket" current={mode === 'single'} className="card p-5">
          {pack ? (
            <Fragment key={pack.id}>
              <PackagePanel
                pack={pack}
                packages={packages}
                selected={module}
                onSelect={(chosen) => select(pack, chosen)}
              />
              {takesCourse && <ModuleDrop programme={programme} pack={pack} packages={packages} />}
              <PackageLifecycle pack={pack} programme={programme} onSelect={select} />
            </Fragment>
          ) : (
            <EmptyState bare icon={MousePointerClick} title={texts.choosePackage} />
          )}
        </Panel>
        <Panel
          label="Gewähltes Modul"
          current={mode === 'videos'}
          className="card p-5 xl:sticky xl:top-4 xl:max-h-[calc(100dvh-2rem)] xl:overflow-y-auto"
        >
          {pack && module ? (
            <ModulePanel key={module.id} programme={programme} pack={pack} module={module} packages={packages} />
          ) : (
            <EmptyState bare icon={Film} title="Hier stehen die Videos eines Moduls">
              {pack ? 'Wähle dazu ein Modul aus.' : 'Wähle dazu ein Paket und dann ein Modul aus.'}
            </EmptyState>
          )}
        </Panel>
      </div>
    </Page>
  );
}
