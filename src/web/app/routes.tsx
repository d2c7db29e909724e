import { lazy, Suspense, useState } from 'react';
import { Outlet, Route, Routes, useLocation } from 'react-router';
import { routes } from '../../contracts/paths';
import { isAdministrator, sessionStore, useUser } from '../lib/session';
import { useStore } from '../lib/store';
import { NeedsAdministrator, NeedsGuest, NeedsLogin } from './guards';
import { GuestLayout } from './guest-layout';
import { NavigateHelper } from './navigate-helper';

const MemberLayout = lazy(() => import('./member-layout'));
const ActiveCustomers = lazy(() => import('../pages/active-customers'));
const ActiveModules = lazy(() => import('../pages/active-modules'));
const AddCustomer = lazy(() => import('../pages/add-customer'));
const AuditLog = lazy(() => import('../pages/audit-log'));
const ChangePassword = lazy(() => import('../pages/change-password'));
const CompletedCustomers = lazy(() => import('../pages/completed-customers'));
const Closed = lazy(() => import('../pages/closed'));
const CoachDashboard = lazy(() => import('../pages/coach-dashboard'));
const Customer = lazy(() => import('../pages/customer'));
const CustomerDashboard = lazy(() => import('../pages/customer-dashboard'));
const GroupCalls = lazy(() => import('../pages/group-calls'));
const ImportCustomers = lazy(() => import('../pages/import-customers'));
const Inbox = lazy(() => import('../pages/inbox'));
const Mails = lazy(() => import('../pages/mails'));
const Unsubscribe = lazy(() => import('../pages/unsubscribe'));
const EditCustomer = lazy(() => import('../pages/edit-customer'));
const ForgotPassword = lazy(() => import('../pages/forgot-password'));
const Login = lazy(() => import('../pages/login'));
const ModuleDetail = lazy(() => import('../pages/module-detail'));
const Modules = lazy(() => import('../pages/modules'));
const ModuleVideos = lazy(() => import('../pages/module-videos'));
const Notes = lazy(() => import('../pages/notes'));
const NotFound = lazy(() => import('../pages/not-found'));
const Packages = lazy(() => import('../pages/packages'));
const Profile = lazy(() => import('../pages/profile'));
const Recordings = lazy(() => import('../pages/recordings'));
const ResetPassword = lazy(() => import('../pages/reset-password'));
const Search = lazy(() => import('../pages/search'));
const Security = lazy(() => import('../pages/security'));
const Settings = lazy(() => import('../pages/settings'));
const Setup = lazy(() => import('../pages/setup'));
const Support = lazy(() => import('../pages/support'));
const Upgrade = lazy(() => import('../pages/upgrade'));

function Dashboard() {
  return isAdministrator(useUser()) ? <CoachDashboard /> : <CustomerDashboard />;
}

function NeedsAccess() {
  const { barrier } = useUser();
  return barrier ? <Closed barrier={barrier} /> : <Outlet />;
}

/** `/` is the login screen for whoever arrives there logged out, until she has been sent on. */
function useRootIsLogin(): boolean {
  const isGuest = useStore(sessionStore).jwt === '';
  const { key } = useLocation();
  const [arrival, setArrival] = useState({ key, isGuest });
  if (arrival.key === key) return arrival.isGuest;
  setArrival({ key, isGuest });
  return isGuest;
}

export function AppRoutes() {
  const rootIsLogin = useRootIsLogin();
  return (
    <Suspense>
      <Routes>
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
              <Route path={routes.moduleDetail} element={<ModuleDetail />} />
              <Route path={routes.modules} element={<Modules />} />
              <Route path={routes.moduleVideos} element={<ModuleVideos />} />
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
              <Route path={routes.importCustomers} element={<ImportCustomers />} />
              <Route path={routes.packages} element={<Packages />} />
              <Route path={routes.settings} element={<Settings />} />
              <Route path={routes.auditLog} element={<AuditLog />} />
            </Route>
          </Route>
        </Route>
      </Routes>
    </Suspense>
  );
}
