import { BookOpen, FileText, Mail, MessagesSquare } from 'lucide-react';
import type { Home } from '../../../../contracts/office/dashboard';
import { mailtoLink } from '../../../lib/formats';
import { useHasWorkbook } from '../../../lib/workbook';
import { newTabIfWebPage } from '../../../ui/button';

export function HomeLinks({ home }: { home: Home }) {
  // The menu has a "Workbook" of its own then.
  const workbookFile = useHasWorkbook() ? 'Workbook-Vorlage' : 'Workbook';
  const links = [
    { label: 'Community', icon: MessagesSquare, href: home.communityUrl },
    { label: 'Literaturliste', icon: BookOpen, href: home.literatureUrl },
    { label: workbookFile, icon: FileText, href: home.workbookUrl },
    { label: 'Schreib uns', icon: Mail, href: home.supportEmail && mailtoLink(home.supportEmail) },
  ].filter(({ href }) => href);
  if (links.length === 0) return null;

  return (
    <ul aria-label="Deine Links" className="grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-3 sm:gap-5">
      {links.map(({ label, icon: Icon, href }) => (
        <li key={label}>
          <a
            href={href}
            {...newTabIfWebPage(href)}
            className="flex min-h-13.5 items-center gap-3 card px-4 font-semibold transition hover:border-outline"
          >
            <Icon size={20} className="text-accent" />
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
