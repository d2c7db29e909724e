import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listSignupOffers, type SignupOffer } from '../../../../contracts/connections/signup-pages';
import { useAction } from '../../../lib/actions';
import { useCall } from '../../../lib/queries';
import { Badge } from '../../../ui/badge';
import { Button, OutsideLink } from '../../../ui/button';
import { CopyField } from '../../../ui/copy-field';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { obstacleTexts, PageForm, savePage } from './page-form';
import { WaitingSignups } from './waiting-signups';

const NEW_WARNING = 'Das Paket enthält inzwischen mehr, als du freigegeben hast. Unter „Bearbeiten“ siehst du, was.';

interface PageRowProps {
  offer: SignupOffer;
  page: NonNullable<SignupOffer['page']>;
  onEdit: () => void;
}

function PageRow({ offer: { packageId, packageName, obstacle }, page, onEdit }: PageRowProps) {
  const switchOff = useAction(() => savePage(packageId, { on: false }, 'Die Seite ist ausgeschaltet'));
  return (
    <li className="flex flex-col gap-3 py-4">
      <div>
        <p className="font-semibold wrap-anywhere">
          {page.title || packageName}{' '}
          <Badge tone={page.isOpen ? 'done' : 'neutral'}>{page.isOpen ? 'Offen' : 'Geschlossen'}</Badge>
        </p>{' '}
        <p className="text-sm text-muted">
          Paket {packageName} · {page.confirmed} bestätigt · {page.waiting} noch unbestätigt
        </p>
      </div>
      {page.isOpen && <CopyField label="Adresse der Seite" value={page.url} />}
      {page.on && !page.isOpen && <Notice tone="warning">{obstacle ? obstacleTexts[obstacle] : NEW_WARNING}</Notice>}
      <div className="flex flex-wrap gap-2">
        {page.isOpen && <OutsideLink href={page.url}>Ansehen</OutsideLink>}
        <Button onClick={onEdit}>{page.on ? 'Bearbeiten' : 'Einschalten'}</Button>
        {page.on && (
          <Button variant="quiet" pending={switchOff.pending} onClick={switchOff.run}>
            Ausschalten
          </Button>
        )}
      </div>
    </li>
  );
}

/** `mailNotice` is shown once there is a page, since nobody can confirm without mail. */
export function SignupPagesSection({ mailNotice }: { mailNotice: ReactNode }) {
  const query = useCall(listSignupOffers, undefined, { gcTime: 0 });
  const [editing, setEditing] = useState<number | 'new'>();
  return (
    <Loaded query={query} placeholder={<Skeleton className="h-40" />}>
      {(offers) => {
        const pages = offers.flatMap((offer) => (offer.page ? [{ offer, page: offer.page }] : []));
        const others = offers.filter(({ page, obstacle }) => !page && obstacle !== 'archived');
        return (
          <>
            {pages.length > 0 && mailNotice}
            <Section
              title="Anmeldeseiten"
              lead="Für ein kostenloses Paket, etwa eine Challenge: Wer sich einträgt und die E-Mail bestätigt, ist dabei."
            >
              {pages.length > 0 && (
                <Rows aria-label="Anmeldeseiten" className="mb-2">
                  {pages.map((row) => (
                    <PageRow key={row.offer.packageId} {...row} onEdit={() => setEditing(row.offer.packageId)} />
                  ))}
                </Rows>
              )}
              <div className="flex flex-wrap gap-2">
                {others.length > 0 && (
                  <Button icon={Plus} onClick={() => setEditing('new')}>
                    Neue Anmeldeseite
                  </Button>
                )}
                {pages.length > 0 && <WaitingSignups />}
              </div>
              {editing && (
                <PageForm
                  offers={editing === 'new' ? others : offers.filter(({ packageId }) => packageId === editing)}
                  onClose={() => setEditing(undefined)}
                />
              )}
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}
