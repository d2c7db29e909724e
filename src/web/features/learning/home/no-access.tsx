import { formatDay } from '../../../../common/german';
import { routes } from '../../../../common/paths';
import type { Barrier, Term } from '../../../../contracts/membership/term';
import { accessTo } from '../../../lib/programmes';
import { useUser } from '../../../lib/session';
import { pauseMovesEnd } from '../../../lib/term';
import { useHasWorkbook } from '../../../lib/workbook';
import { ButtonLink } from '../../../ui/button';
import { Hero } from '../../../ui/hero';
import { WaitingForGroup } from './waiting-for-group';

const explanations: Record<Barrier, (term: Term, what: string) => { title: string; text: string }> = {
  paused: (term) => ({
    title: 'Du machst gerade Pause',
    text: `Deine Laufzeit ruht seit dem ${formatDay(term.pausedSince ?? term.start)}${pauseMovesEnd(term) ? ', und dir geht kein Tag verloren' : ''}. Schreib uns, wenn du weitermachen möchtest.`,
  }),
  'not-started': ({ start }, what) => ({
    title: 'Bald geht es los',
    text: `Deine ${what} öffnen sich am ${formatDay(start)}.`,
  }),
  'term-ended': ({ end }, what) => ({
    title: 'Deine Laufzeit ist zu Ende',
    text: `Sie ging bis zum ${formatDay(end)}, deshalb hast du keinen Zugang mehr zu ${what}. Schreib uns, wenn du verlängern möchtest.`,
  }),
  'payment-missed': (_, what) => ({
    title: 'Eine Zahlung ist noch offen',
    text: `Bis sie eingeht, ruhen deine ${what}. Danach öffnet sich alles von selbst wieder. Schreib uns, wenn etwas unklar ist.`,
  }),
  refunded: (_, what) => ({
    title: 'Dein Kauf wurde rückgängig gemacht',
    text: `Deshalb hast du keinen Zugang mehr zu ${what}. Schreib uns, wenn das ein Irrtum ist.`,
  }),
  completed: (_, what) => ({
    title: 'Du hast dein Programm abgeschlossen',
    text: `Damit endet dein Zugang zu ${what}. Danke, dass du dabei warst!`,
  }),
};

export function NoAccess({ barrier }: { barrier: Barrier }) {
  const user = useUser();
  const hasWorkbook = useHasWorkbook() && barrier !== 'not-started';
  if (barrier === 'not-started' && user.group) return <WaitingForGroup group={user.group} />;
  const { title, text } = explanations[barrier](user.term, accessTo(user));
  return (
    <Hero seed={3} poster={user.pack.cover} eyebrow={user.programmeName} title={title}>
      <p className="text-muted">{text}</p>
      <p className="text-muted">
        Dein Fortschritt, dein Profil{hasWorkbook && ', dein Workbook'} und deine Notizen bleiben dir erhalten.
      </p>
      <div className="mt-2 flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink to={routes.support} variant="filled">
          Schreib uns
        </ButtonLink>
        {hasWorkbook && <ButtonLink to={routes.workbook}>Mein Workbook</ButtonLink>}
        <ButtonLink to={routes.notes}>Meine Notizen</ButtonLink>
      </div>
    </Hero>
  );
}
