import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { formatRhythm } from '../../../../common/rhythm';
import { useAudienceChoices } from '../../../lib/audiences';
import { lazyPart } from '../../../lib/lazy';
import { Badge } from '../../../ui/badge';
import { Button, IconButton } from '../../../ui/button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import type { Announcement } from './announcements';
import type { ListedSeries } from './series-form';

const SeriesForm = lazyPart(async () => (await import('./series-form')).SeriesForm);

const FIRST_SHOWN = 6;

/** Those that are over come last. */
const nextStart = ({ upcoming }: ListedSeries) => upcoming[0]?.startsAt ?? 'over';

function SeriesRows({ all, onEdit }: { all: ListedSeries[]; onEdit: (series: ListedSeries) => void }) {
  const { describe } = useAudienceChoices();
  const sorted = [...all].sort((a, b) => nextStart(a).localeCompare(nextStart(b)) || b.id - a.id);
  const { list, shown, showRest } = useFirstFew('series', sorted, FIRST_SHOWN);
  return (
    <>
      <Rows ref={list} aria-label="Weitere Termine">
        {shown.map((series) => (
          <li key={series.id} className="flex items-start gap-1 py-3">
            <div className="min-w-0 grow text-sm text-muted">
              <p className="text-base font-semibold text-ink">
                {series.title} {series.upcoming.length === 0 && <Badge>Vorbei</Badge>}
              </p>
              <p>{formatRhythm(series)}</p>
              <p>Für {describe(series.audience)}</p>
              {!series.link && series.upcoming.length > 0 && <p className="text-warning">Noch ohne Link</p>}
            </div>
            <IconButton icon={Pencil} label={`${series.title} bearbeiten`} onClick={() => onEdit(series)} />
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Alle anzeigen</ShowMore>
    </>
  );
}

/** The series and single events beside the weekly call. Without any, it is only the button that adds one. */
export function SeriesCard({ all, onChanged }: { all: ListedSeries[]; onChanged: (news: Announcement) => void }) {
  const [editing, setEditing] = useState<{ series?: ListedSeries }>();
  return (
    <>
      {all.length > 0 && (
        <Section title="Weitere Termine">
          <SeriesRows all={all} onEdit={(series) => setEditing({ series })} />
        </Section>
      )}
      <Button icon={Plus} onClick={() => setEditing({})}>
        Weiteren Termin anlegen
      </Button>
      {editing && <SeriesForm {...editing} onChanged={onChanged} onClose={() => setEditing(undefined)} />}
    </>
  );
}
