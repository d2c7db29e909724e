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
import type { otherPages } from './other-pages';

const MemberLayout = lazyComponent(() => import('./member-layout'));
const CoachDashboard = lazyComponent(() => import('../pages/coach-dashboard'));
const CustomerDashboard = lazyComponent(() => import('../pages/customer-dashboard'));
const Login = lazyComponent(() => import('../pages/login'));
const Modules = lazyComponent(() => import('../pages/modules'));
const ModuleVideos = lazyComponent(() => import('../pages/module-videos'));

const otherPage = (name: keyof typeof otherPages) =>
  lazyComponent<object, unknown>(async () => (await import('./other-pages')).otherPages[name]());

const ActiveCustomers = otherPage('ActiveCustomers');
const ActiveModules = otherPage('ActiveModules');
const AddCustomer = otherPage('AddCustomer');
const Appointments = otherPage('Appointments');
const AuditLog = otherPage('AuditLog');
const Booking = otherPage('Booking');
const ChangePassword = otherPage('ChangePassword');
const CompletedCustomers = otherPage('CompletedCustomers');
const Customer = otherPage('Customer');
const GroupCalls = otherPage('GroupCalls');
const Groups = otherPage('Groups');
const Hours = otherPage('Hours');
const ImportCustomers = otherPage('ImportCustomers');
const Inbox = otherPage('Inbox');
const Insights = otherPage('Insights');
const LoginByMail = otherPage('LoginByMail');
const LoginLink = otherPage('LoginLink');
const Mails = otherPage('Mails');
const Unsubscribe = otherPage('Unsubscribe');
const EditCustomer = otherPage('EditCustomer');
const Ending = otherPage('Ending');
const Finishers = otherPage('Finishers');
const ForgotPassword = otherPage('ForgotPassword');
const ModuleDetail = otherPage('ModuleDetail');
const Notes = otherPage('Notes');
const NotFound = otherPage('NotFound');
const Packages = otherPage('Packages');
const PackingList = otherPage('PackingList');
const People = otherPage('People');
const Profile = otherPage('Profile');
const Recordings = otherPage('Recordings');
const ResetPassword = otherPage('ResetPassword');
const Saved = otherPage('Saved');
const Search = otherPage('Search');
const Security = otherPage('Security');
const Settings = otherPage('Settings');
const Setup = otherPage('Setup');
const Signup = otherPage('Signup');
const Support = otherPage('Support');
const Upgrade = otherPage('Upgrade');
const Workbook = otherPage('Workbook');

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
          <Route path={routes.loginByMail} element={<LoginByMail />} />
          <Route path={routes.setup} element={<Setup />} />
        </Route>
        <Route path={routes.loginLink} element={<LoginLink />} />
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
          <Route path={routes.booking} element={<Booking />} />
          <Route path={routes.ending} element={<Ending />} />
          <Route path={routes.upgrade} element={<Upgrade />} />
          <Route path={routes.notes} element={<Notes />} />
          <Route path={routes.saved} element={<Saved />} />
          <Route path={routes.workbook} element={<Workbook />} />

          <Route element={<NeedsAdministrator />}>
            {!rootIsLogin && <Route path={routes.root} element={<Dashboard />} />}
            <Route path={routes.addCustomer} element={<AddCustomer />} />
            <Route path={routes.activeCustomers} element={<ActiveCustomers />} />
            <Route path={routes.completedCustomers} element={<CompletedCustomers />} />
            <Route path={routes.editCustomer} element={<EditCustomer />} />
            <Route path={routes.customer} element={<Customer />} />
            <Route path={routes.appointments} element={<Appointments />} />
            <Route path={routes.hours} element={<Hours />} />
            <Route path={routes.inbox} element={<Inbox />} />
            <Route path={routes.feedback} element={<Finishers />} />
            <Route path={routes.packingList} element={<PackingList />} />
            <Route path={routes.people} element={<People />} />
            <Route path={routes.mails} element={<Mails />} />
            <Route path={routes.groups} element={<Groups />} />
            <Route path={routes.importCustomers} element={<ImportCustomers />} />
            <Route path={routes.packages} element={<Packages />} />
            <Route path={routes.settings} element={<Settings />} />
            <Route path={routes.auditLog} element={<AuditLog />} />
            <Route path={routes.insights} element={<Insights />} />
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
  if (!user || user.needsCodes || user.assistant) return [];
  return modules.flatMap((module) => module?.prefetch?.(user, matches.at(-1)?.params ?? {}) ?? []);
}

export function AppRoutes() {
  return <Suspense>{useRoutes(useRootIsLogin() ? trees.guest : trees.member)}</Suspense>;
}
