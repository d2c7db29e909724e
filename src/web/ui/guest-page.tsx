import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { routes } from '../../common/paths';
import { useDocumentTitle } from '../lib/document-title';
import { useLoginState } from '../lib/login-state';

interface GuestPageProps {
  title: string;
  lead: string;
  backToLogin?: boolean;
  children: ReactNode;
}

export function GuestPage({ title, lead, backToLogin, children }: GuestPageProps) {
  useDocumentTitle(title);
  const { wanted } = useLoginState();
  return (
    <>
      <h1 className="text-[1.75rem] leading-tight sm:text-4xl">{title}</h1>
      <p className="mt-2 mb-6 text-muted">{lead}</p>
      {children}
      {backToLogin && (
        <Link
          to={routes.login}
          state={{ wanted }}
          className="mx-auto mt-3 flex min-h-11 w-fit items-center gap-1.5 text-link"
        >
          <ArrowLeft size={18} />
          Zurück zur Anmeldung
        </Link>
      )}
    </>
  );
}
