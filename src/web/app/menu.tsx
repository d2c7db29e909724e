import { clsx } from 'clsx';
import { Link, useLocation } from 'react-router';
import { getAcademyStatus, getHome } from '../../contracts/office/dashboard';
import { routes } from '../../common/paths';
import { useNews } from '../lib/news';
import { useOwnCalls } from '../lib/own-calls';
import { useCall } from '../lib/queries';
import { findModule } from '../lib/programmes';
import { canSave } from '../lib/saved/saved-index';
import { useUser } from '../lib/session';
import { useHasWorkbook } from '../lib/workbook';
import { NewDot } from '../ui/new-dot';
import { mayOpen } from './assistant-routes';
import { HomeScreenMenuItem } from './home-screen/home-screen';
import { isCurrent, menuOf, type MenuItem } from './menu-items';

function Count({ count, what }: { count: number | undefined; what: string }) {
  if (!count) return null;
  return (
    <span className="ml-auto min-w-6 rounded-full bg-heart px-1.5 text-center text-sm font-semibold text-nav">
      {count}
      <span className="sr-only"> {what}</span>
    </span>
  );
}

function InboxCount() {
  const status = useCall(getAcademyStatus).data;
  return <Count count={status && status.openRequests + status.waitingThreads + status.waitingOrders} what="offen" />;
}

function ReplyCount() {
  return <Count count={useCall(getHome, undefined, { silent: true }).data?.replies?.length} what="ungelesen" />;
}

const ITEM_CLASSES = 'flex min-h-11 items-center gap-3 rounded-control px-3 py-2 transition';
const RESTING_CLASSES = 'text-on-nav hover:bg-white/10';

function MenuLink({ item, replace }: { item: MenuItem; replace?: boolean }) {
  const { label, icon: Icon, paths } = item;
  const active = isCurrent(item, useLocation().pathname);
  const news = useNews();
  return (
    <Link
      to={paths[0]}
      replace={replace}
      aria-current={active ? 'page' : undefined}
      className={clsx(ITEM_CLASSES, active ? 'bg-on-nav font-semibold text-nav' : RESTING_CLASSES)}
    >
      <Icon size={20} />
      {label}
      {item.news?.some((kind) => news[kind]) && (
        <NewDot className={clsx('mr-1.5 ml-auto', active ? 'bg-nav!' : 'bg-heart!')} />
      )}
      {paths[0] === routes.inbox && <InboxCount />}
      {paths[0] === routes.workbook && <ReplyCount />}
    </Link>
  );
}

export function MainMenu({ replace }: { replace?: boolean }) {
  const user = useUser();
  const offersSaving = canSave && findModule(user, ({ savable }) => savable === true) !== undefined;
  return (
    <nav aria-label="Hauptmenü" className="flex flex-col gap-6">
      {menuOf(user.type, useOwnCalls(), useHasWorkbook(), offersSaving).map(({ heading, items }) => (
        <div key={heading ?? 'main'} className="not-has-[li]:hidden">
          {heading && <p className="mb-1.5 px-3 text-xs tracking-widest text-on-nav-muted uppercase">{heading}</p>}
          <ul aria-label={heading} className="flex flex-col gap-0.5">
            {items
              .filter(({ paths }) => mayOpen(user, paths[0]))
              .map((item) => (
                <li key={item.label}>
                  <MenuLink item={item} replace={replace} />
                </li>
              ))}
          </ul>
        </div>
      ))}
      <HomeScreenMenuItem className={clsx(ITEM_CLASSES, RESTING_CLASSES)} />
    </nav>
  );
}
