import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { insightRules } from '../../../../common/insights';
import { lessonKindNames } from '../../../../common/lesson-kinds';
import type { Insights } from '../../../../contracts/office/insights';
import { counted } from '../../../lib/formats';
import { Badge } from '../../../ui/badge';
import { NoRows, Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { ShowMore, useFirstFew } from '../../../ui/show-more';
import { usePeopleLink } from './use-insights';
import { describeStuck } from './wording';

const WEEKS = insightRules.stuckDays / 7;
const FIRST_FEW = 3;

export function StuckList({ insights: { stuck, chosen } }: { insights: Insights }) {
  const linkTo = usePeopleLink(chosen.programme);
  const { list, shown, showRest } = useFirstFew('stuck', stuck.lessons, FIRST_FEW);
  return (
    <Section
      title={describeStuck(stuck)}
      lead={`Wer seit mindestens ${WEEKS} Wochen weitermachen könnte und seitdem nichts abgeschlossen hat.`}
    >
      {shown.length === 0 ? (
        <NoRows>
          {stuck.base === 0
            ? `Niemand hat gerade seit ${WEEKS} Wochen eine Lektion vor sich.`
            : `Gezählt: ${counted(stuck.base, 'Person', 'Personen')}, und es geht bei allen voran.`}
        </NoRows>
      ) : (
        <Rows ref={list} aria-label="Lektionen, an denen jemand hängt">
          {shown.map(({ id, name, kind, moduleNumber, people }) => (
            <li key={id}>
              <Link
                {...linkTo({ name: `Hängen bei „${name}“`, ids: people })}
                className="group flex items-center gap-2 py-3"
              >
                <span className="min-w-0 grow">
                  <span className="block hyphens-auto group-hover:text-accent">{name}</span>{' '}
                  <span className="text-sm text-muted">
                    Modul {moduleNumber} · {lessonKindNames[kind]}
                  </span>
                </span>{' '}
                <Badge tone="warning">{counted(people.length, 'Person', 'Personen')}</Badge>
                <ChevronRight size={18} className="text-muted" />
              </Link>
            </li>
          ))}
        </Rows>
      )}
      <ShowMore onClick={showRest}>Alle {stuck.lessons.length} Lektionen zeigen</ShowMore>
    </Section>
  );
}
