import { listViewingCurves, type ViewingCurve } from '../../../../contracts/office/insights';
import { formatNumber } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { Popup } from '../../../ui/modal';
import { Rows } from '../../../ui/rows';
import { Loaded } from '../../../ui/states';
import { share } from './wording';

/** One without a curve comes last. */
const keptShare = ({ reached, viewers }: ViewingCurve) => (reached ? (reached.at(-1) ?? 0) / viewers : 2);

interface VideoRankingProps {
  programmeId: number;
  onChoose: (videoId: number) => void;
  onClose: () => void;
}

export function VideoRanking({ programmeId, onChoose, onClose }: VideoRankingProps) {
  const query = useCall(listViewingCurves, { id: programmeId }, { gcTime: 0 });
  return (
    <Popup
      title="Videos vergleichen"
      lead="Wie viele bis zum Schluss bleiben. Oben steht, was die meisten verliert."
      wide
      onClose={onClose}
    >
      <Loaded query={query}>
        {(curves) => (
          <Rows aria-label="Videos">
            {curves
              .toSorted((a, b) => keptShare(a) - keptShare(b))
              .map(({ id, name, moduleNumber, viewers, reached }) => (
                <li key={id}>
                  <button
                    type="button"
                    className="group flex w-full items-center gap-3 py-2.5 text-left"
                    onClick={() => onChoose(id)}
                  >
                    <span className="min-w-0 grow">
                      <span className="block hyphens-auto group-hover:text-accent">{name}</span>{' '}
                      <span className="text-sm text-muted">Modul {moduleNumber}</span>
                    </span>{' '}
                    <span className="shrink-0 text-right text-sm text-muted">
                      <span className="block font-semibold text-ink">
                        {reached ? share(reached.at(-1) ?? 0, viewers) : 'Zu wenige'}
                      </span>{' '}
                      {reached ? 'von' : 'bisher'} {formatNumber(viewers)}
                    </span>
                  </button>
                </li>
              ))}
          </Rows>
        )}
      </Loaded>
    </Popup>
  );
}
