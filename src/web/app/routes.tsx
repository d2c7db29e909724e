import { isValidElement, Suspense, useState } from 'react';
import { createRoutesFromElements, matchRoutes, Route, useLocation, useRoutes } from 'react-router';
import { routes } from '../../common/paths';
import { lazyComponent } from '../lib/lazy';
import { type Prefetch } from '../lib/queries';
import { isAdministrator, sessionStore, useUser } from '../lib/session';
import { useStore } from '../lib/store';
import { NeedsAccess, NeedsAdministrator, NeedsGuest, NeedsLogin } from './guards';
import { GuestLayout } from './guest-layout';
import { NavigateHelper } from './navigate-helper';

const MemberLayout = lazyComponent(() => import('./member-layout'));
const ActiveCustomers = lazyComponent(() => import('../pages/active-customers'));
const ActiveModules = lazyComponent(() => import('../pages/active-modules'));
const AddCustomer = lazyComponent(() => import('../pages/add-customer'));
const AuditLog = lazyComponent(() => import('../pages/audit-log'));
const ChangePassword = lazyComponent(() => import('../pages/change-password'));
const CompletedCustomers = lazyComponent(() => import('../pages/completed-customers'));
const CoachDashboard = lazyComponent(() => import('../pages/coach-dashboard'));
const Customer = lazyComponent(() => import('../pages/customer'));
const CustomerDashboard = lazyComponent(() => import('../pages/customer-dashboard'));
const GroupCalls = lazyComponent(() => import('../pages/group-calls'));
const Groups = lazyComponent(() => import('../pages/groups'));
const ImportCustomers = lazyComponent(() => import('../pages/import-customers'));
const Inbox = lazyComponent(() => import('../pages/inbox'));
const Mails = lazyComponent(() => import('../pages/mails'));
const Unsubscribe = lazyComponent(() => import('../pages/unsubscribe'));
const EditCustomer = lazyComponent(() => import('../pages/edit-customer'));
const ForgotPassword = lazyComponent(() => import('../pages/forgot-password'));
const Login = lazyComponent(() => import('../pages/login'));
const ModuleDetail = lazyComponent(() => import('../pages/module-detail'));
const Modules = lazyComponent(() => import('../pages/modules'));
const ModuleVideos = lazyComponent(() => import('../pages/module-videos'));
const Notes = lazyComponent(() => import('../pages/notes'));
const NotFound = lazyComponent(() => import('../pages/not-found'));
const Packages = lazyComponent(() => import('../pages/packages'));
const Profile = lazyComponent(() => import('../pages/profile'));
const Recordings = lazyComponent(() => import('../pages/recordings'));
const ResetPassword = lazyComponent(() => import('../pages/reset-password'));
const Search = lazyComponent(() => import('../pages/search'));
const Security = lazyComponent(() => import('../pages/security'));
const Settings = lazyComponent(() => import('../pages/settings'));
const Setup = lazyComponent(() => import('../pages/setup'));
const Signup = lazyComponent(() => import('../pages/signup'));
const Support = lazyComponent(() => import('../pages/support'));
const Upgrade = lazyComponent(() => import('../pages/upgrade'));

function Dashboard() {
  return isAdministrator(useUser()) ? <CoachDashboard /> : <CustomerDashboard />;
}
Dashboard.load = () => (sessionStore.get().user?.type === 'administrator' ? CoachDashboard : CustomerDashboard).load();

/**
 * Whether `/` shows the login. Decided once per navigation, so that the guest guard stays to redirect after a login.
 */
function useRootIsLogin(): boolean {
  const isGuest = useStore(sessionStore).jwt === '';
  const { key } = useLocation();
  const [arrival, setArrival] = useState({ key, isGuest });
  if (arrival.key === key) return arrival.isGuest;
  setArrival({ key, isGuest });
  return isGuest;
}

const routeTree = (rootIsLogin: boolean) =>
  createRoutesFromElements(
    <>
      <Route path={routes.navigate} element={<NavigateHelper />} />

      <Route element={<GuestLayout />}>
        <Route element={<NeedsGuest />}>
          {rootIsLogin && <Route path={routes.root} element={<Login />} />}
          <Route path={routes.login} element={<Login />} />
          <Route path={routes.setup} element={<Setup />} />
        </Route>
        <Route path={routes.forgotPassword} element={<ForgotPassword />} />
        <Route path={routes.resetPassword} element={<ResetPassword />} />
        <Route path={routes.unsubscribe} element={<Unsubscribe />} />
        <Route path={routes.signup} element={<Signup />} />
        <Route path="*" element={<NotFound />} />
      </Route>

      <Route element={<NeedsLogin />}>
        <Route element={<MemberLayout />}>
          <Route path={routes.dashboard} element={<Dashboard />} />
          <Route path={routes.profile} element={<Profile />} />
          <Route path={routes.changePassword} element={<ChangePassword />} />
          <Route path={routes.security} element={<Security />} />
          <Route path={routes.support} element={<Support />} />
          <Route element={<NeedsAccess />}>
            <Route path={routes.activeModules} element={<ActiveModules />} />
            <Route path={routes.modules} element={<Modules />} />
            <Route path={routes.moduleVideos} element={<ModuleVideos />} />
          </Route>
          <Route element={<NeedsAccess anywhere />}>
            <Route path={routes.moduleDetail} element={<ModuleDetail />} />
            <Route path={routes.recordings} element={<Recordings />} />
            <Route path={routes.groupCalls} element={<GroupCalls />} />
            <Route path={routes.search} element={<Search />} />
          </Route>
          <Route path={routes.upgrade} element={<Upgrade />} />
          <Route path={routes.notes} element={<Notes />} />

          <Route element={<NeedsAdministrator />}>
            {!rootIsLogin && <Route path={routes.root} element={<Dashboard />} />}
            <Route path={routes.addCustomer} element={<AddCustomer />} />
            <Route path={routes.activeCustomers} element={<ActiveCustomers />} />
            <Route path={routes.completedCustomers} element={<CompletedCustomers />} />
            <Route path={routes.editCustomer} element={<EditCustomer />} />
            <Route path={routes.customer} element={<Customer />} />
            <Route path={routes.inbox} element={<Inbox />} />
            <Route path={routes.mails} element={<Mails />} />
            <Route path={routes.groups} element={<Groups />} />
            <Route path={routes.importCustomers} element={<ImportCustomers />} />
            <Route path={routes.packages} element={<Packages />} />
            <Route path={routes.settings} element={<Settings />} />
            <Route path={routes.auditLog} element={<AuditLog />} />
          </Route>
        </Route>
      </Route>
    </>,
  );

const trees = { guest: routeTree(true), member: routeTree(false) };

interface RouteComponent {
  load?: () => Promise<{ default: unknown; prefetch?: Prefetch }>;
}

/**
 * Loads the layout and the page of an address side by side, and starts the calls that they export as `prefetch`.
 * Resolves with those calls still under way. A failure to load shows when the page is rendered.
 */
export async function loadPagesAt(pathname: string): Promise<Promise<void>[]> {
  const { jwt, user } = sessionStore.get();
  const matches = matchRoutes(jwt ? trees.member : trees.guest, pathname) ?? [];
  const matched = matches.flatMap(({ route: { element } }) =>
    isValidElement(element) ? [element.type as RouteComponent] : [],
  );
  const components: RouteComponent[] = !jwt && matched.includes(MemberLayout) ? [Login] : matched;
  const modules = await Promise.all(components.map(async ({ load }) => load?.().catch(() => undefined)));
  if (!user || user.needsCodes) return [];
  return modules.flatMap((module) => module?.prefetch?.(user, matches.at(-1)?.params ?? {}) ?? []);
}

export function AppRoutes() {
  return <Suspense>{useRoutes(useRootIsLogin() ? trees.guest : trees.member)}</Suspense>;
}
