import { AlarmClock, ChevronLeft, ChevronRight, Package } from 'lucide-react';
import { routes } from '../../../../common/paths';
import { getToday, NEEDS_PER_PAGE, showPutOffNeeds, type NeedFilter } from '../../../../contracts/office/needs';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { formatNumber } from '../../../lib/formats';
import { saveChange } from '../../../lib/saving';
import { Button, ButtonLink, IconButton } from '../../../ui/button';
import { searchOf } from './need-view';

export function Pager({ page, total, onTurn }: { page: number; total: number; onTurn: (page: number) => void }) {
  if (total <= NEEDS_PER_PAGE) return null;
  const last = Math.min(total, page * NEEDS_PER_PAGE);
  return (
    <nav aria-label="Seiten der Liste" className="flex w-full items-center justify-center gap-2">
      <IconButton icon={ChevronLeft} label="Vorige Seite" disabled={page === 1} onClick={() => onTurn(page - 1)} />
      <p className="text-muted tabular-nums">
        {formatNumber((page - 1) * NEEDS_PER_PAGE + 1)} bis {formatNumber(last)} von {formatNumber(total)}
      </p>
      <IconButton
        icon={ChevronRight}
        label="Nächste Seite"
        disabled={last === total}
        onClick={() => onTurn(page + 1)}
      />
    </nav>
  );
}

export function PackingListLink({ filter, variant }: { filter: NeedFilter; variant?: 'quiet' }) {
  const search = searchOf({ programme: filter.programme, group: filter.group });
  return (
    <ButtonLink to={{ pathname: routes.packingList, search }} variant={variant} icon={Package}>
      Packliste
    </ButtonLink>
  );
}

export function ShowPutOff({ count }: { count: number }) {
  const showAgain = useAction(() => saveChange(api(showPutOffNeeds), [getToday], 'Alles ist wieder zu sehen'));
  if (count === 0) return null;
  return (
    <Button variant="quiet" icon={AlarmClock} pending={showAgain.pending} onClick={showAgain.run}>
      Zurückgestelltes anzeigen ({formatNumber(count)})
    </Button>
  );
}
