import { Fragment, type ReactNode } from 'react';
import { fullName } from '../../../../common/german';
import type { CustomerPage } from '../../../../contracts/office/customer-page';
import { useDocumentTitle } from '../../../lib/document-title';
import { mailtoLink, telLink } from '../../../lib/formats';
import { Avatar } from '../../../ui/avatar';
import { BackLink } from '../../../ui/page';

function standingOf({ status, modules, progress }: CustomerPage): string | undefined {
  if (status === 'completed') return 'Abgeschlossen';
  if (progress.display === 100) return 'Alle Module geschafft';
  const current = modules.find(({ done, playable }) => done < playable);
  return current && `Modul\u00a0${current.number} von\u00a0${modules.length}`;
}

const contactLink = (href: string, text: string) =>
  text && (
    <a href={href} className="underline decoration-outline underline-offset-4 hover:text-ink">
      {text}
    </a>
  );

interface HeaderProps {
  customer: CustomerPage;
  back: { to: string; label: string };
  /** Her actions. */
  children: ReactNode;
  /** On a phone it stands in the corner, which leaves the actions one row. */
  menu: ReactNode;
}

export function CustomerHeader({ customer, back, menu, children }: HeaderProps) {
  const { packageName, groupName, email, phone } = customer;
  useDocumentTitle(fullName(customer));
  const facts = [
    customer.elsewhere.length > 0 && customer.programmeName,
    packageName,
    groupName,
    standingOf(customer),
    contactLink(mailtoLink(email), email),
    contactLink(telLink(phone), phone.replaceAll(' ', '\u00a0')),
  ].filter(Boolean);

  return (
    <div className="relative">
      <BackLink {...back} />
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="flex min-w-0 flex-1 basis-md items-center gap-3.5">
          <span className="shrink-0 *:size-13 *:text-base max-sm:hidden">
            <Avatar person={customer} url={customer.avatar.url} />
          </span>
          <div className="min-w-0">
            <h1 className="text-[1.75rem] leading-tight max-xs:text-2xl sm:text-[2rem]">{fullName(customer)}</h1>
            <p className="text-sm leading-6 text-muted">
              {facts.map((fact, index) => (
                <Fragment key={index}>
                  {index > 0 && '\u00a0· '}
                  {fact}
                </Fragment>
              ))}
            </p>
          </div>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full">
          {children}
          <div className="max-sm:absolute max-sm:-top-3 max-sm:right-0">{menu}</div>
        </div>
      </div>
    </div>
  );
}
