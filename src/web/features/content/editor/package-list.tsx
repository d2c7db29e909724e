import { clsx } from 'clsx';
import { ArrowUpDown, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import type { Pack } from '../../../../contracts/content/content';
import type { Programme } from '../../../../contracts/content/programmes';
import { moduleCount, packageTitle } from '../../../lib/titles';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { NewPackage } from '../programmes/new-package';
import { PackageOrder } from '../programmes/package-order';

interface PackageCardsProps {
  packages: Pack[];
  selected: Pack | undefined;
  onSelect: (pack: Pack) => void;
}

function PackageCards({ packages, selected, onSelect }: PackageCardsProps) {
  return (
    <ul className="flex flex-col gap-3 empty:hidden">
      {packages.map((pack) => (
        <li key={pack.id}>
          <button
            type="button"
            aria-current={pack === selected}
            className={clsx(
              'flex w-full items-center gap-2 card p-4 text-left transition',
              pack === selected ? 'border-accent! bg-accent-tint!' : 'hover:border-outline',
            )}
            onClick={() => onSelect(pack)}
          >
            <span className="min-w-0 grow">
              <span className="block font-serif text-[1.0625rem] leading-snug font-medium hyphens-auto">
                {packageTitle(pack)}
              </span>{' '}
              <span className="mr-1 text-sm text-muted">{moduleCount(pack.modules.length)}</span>{' '}
              {!pack.active && <Badge>{pack.archived ? 'Archiviert' : 'Inaktiv'}</Badge>}
            </span>
            <ChevronRight size={20} className="text-muted xl:hidden" />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function PackageList({ programme, packages, ...choice }: PackageCardsProps & { programme: Programme }) {
  const [popup, setPopup] = useState<'new' | 'order'>();
  const close = () => setPopup(undefined);
  const shelved = programme.archived ? [] : packages.filter(({ archived }) => archived);
  return (
    <div className="flex flex-col gap-3">
      <PackageCards packages={packages.filter((pack) => !shelved.includes(pack))} {...choice} />
      <Button icon={Plus} onClick={() => setPopup('new')}>
        Neues Paket
      </Button>
      {shelved.length > 0 && (
        <details open={shelved.some((pack) => pack === choice.selected) || undefined}>
          <summary className="cursor-pointer py-3 text-center text-compact font-semibold text-muted">
            Archiv ({shelved.length})
          </summary>
          <PackageCards packages={shelved} {...choice} />
        </details>
      )}
      {packages.length > 1 && (
        <Button variant="quiet" icon={ArrowUpDown} className="-mb-3 text-compact" onClick={() => setPopup('order')}>
          Pakete ordnen
        </Button>
      )}
      {popup === 'new' && <NewPackage programme={programme} onCreated={choice.onSelect} onClose={close} />}
      {popup === 'order' && <PackageOrder packages={packages} onClose={close} />}
    </div>
  );
}
