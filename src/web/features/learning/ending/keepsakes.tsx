import { Award, NotebookPen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import { certificateFile } from '../../../../contracts/learning/ending';
import { isAdministrator, useUser } from '../../../lib/session';
import { useHasWorkbook } from '../../../lib/workbook';
import { ButtonLink } from '../../../ui/button';
import { DownloadButton } from '../../../ui/download-button';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';

const WORKBOOK = {
  title: 'Dein Workbook',
  text: 'Alles, was du unterwegs aufgeschrieben hast, auch als PDF.',
  action: 'Workbook öffnen',
  to: routes.workbook,
};
/** For a course without exercises. */
const NOTES = {
  title: 'Deine Notizen',
  text: 'Alles, was du unterwegs festgehalten hast.',
  action: 'Notizen lesen',
  to: routes.notes,
};

interface KeepsakeProps {
  icon: LucideIcon;
  title: string;
  action: ReactNode;
  children: ReactNode;
}

function Keepsake({ icon: Icon, title, action, children }: KeepsakeProps) {
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-3 py-4">
      <span className="grid size-12 shrink-0 place-items-center rounded-full bg-sunken text-accent">
        <Icon size={22} />
      </span>
      <div className="min-w-0 flex-1 basis-40">
        <p className="font-semibold hyphens-auto">{title}</p>
        <p className="text-sm text-muted">{children}</p>
      </div>
      <div className="grid max-sm:w-full">{action}</div>
    </li>
  );
}

export function Keepsakes({ programmeId, hasCertificate }: { programmeId: number; hasCertificate: boolean }) {
  const user = useUser();
  const { firstname, lastname } = user;
  const written = useHasWorkbook() || isAdministrator(user) ? WORKBOOK : NOTES;
  return (
    <Section title="Das nimmst du mit" lead="Es bleibt dir, auch wenn dein Zugang endet.">
      <Rows>
        <Keepsake
          icon={NotebookPen}
          title={written.title}
          action={<ButtonLink to={written.to}>{written.action}</ButtonLink>}
        >
          {written.text}
        </Keepsake>
        {hasCertificate && (
          <Keepsake
            icon={Award}
            title="Deine Teilnahmebescheinigung"
            action={
              <DownloadButton endpoint={certificateFile} params={{ id: programmeId }}>
                Bescheinigung laden
              </DownloadButton>
            }
          >
            {firstname && lastname ? (
              'Als PDF mit deinem Namen, zum Ausdrucken und Aufheben.'
            ) : (
              <>
                Trag vorher deinen vollen Namen{' '}
                <Link to={routes.profile} className="text-link">
                  im Profil
                </Link>{' '}
                ein, damit er darauf steht.
              </>
            )}
          </Keepsake>
        )}
      </Rows>
    </Section>
  );
}
