import {
  BookHeart,
  Calendar,
  ChartLine,
  CirclePlay,
  Download,
  Gem,
  Inbox,
  Layers,
  LayoutDashboard,
  LifeBuoy,
  Mail,
  NotebookPen,
  Package,
  ScrollText,
  Search,
  Settings,
  User,
  UserCheck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { matchPath } from 'react-router';
import type { UserType } from '../../contracts/fields';
import { routes } from '../../common/paths';
import type { useNews } from '../lib/news';
import type { OwnCalls } from '../lib/own-calls';
import { texts } from '../lib/texts';

type Paths = [string, ...string[]];

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  /** The item links to the first path, and is highlighted on all of them. */
  paths: Paths;
  /** It has a dot while there is news of one of these kinds. */
  news?: (keyof ReturnType<typeof useNews>)[];
}

export const isCurrent = ({ paths }: MenuItem, pathname: string) => paths.some((path) => matchPath(path, pathname));

export const startPaths: Paths = [routes.dashboard, routes.root];
export const coursePaths: Paths = [routes.modules, routes.moduleVideos];
export const callPaths: Paths = [routes.groupCalls, routes.recordings, routes.booking];
export const appointmentPaths: Paths = [routes.appointments, routes.hours, ...callPaths];
export const profilePaths: Paths = [routes.profile, routes.changePassword, routes.security];
export const customerPaths: Paths = [
  routes.activeCustomers,
  routes.addCustomer,
  routes.importCustomers,
  routes.groups,
  routes.customer,
  routes.editCustomer,
];

interface MenuGroup {
  heading?: string;
  items: MenuItem[];
}

/** The first group of each menu is a promised interface: keep its items and their order. */
export function menuOf(
  type: UserType,
  { hasAppointments, hasRecordings }: OwnCalls,
  hasWorkbook: boolean,
  offersSaving: boolean,
): MenuGroup[] {
  const dashboard: MenuItem = { label: texts.dashboard, icon: LayoutDashboard, paths: startPaths };
  const support: MenuItem = { label: texts.support, icon: LifeBuoy, paths: [routes.support], news: ['support'] };
  const profile: MenuItem = { label: texts.profile, icon: User, paths: profilePaths };
  const groupCalls: MenuItem = {
    label: hasAppointments ? 'Termine' : 'Gruppencalls',
    icon: Calendar,
    paths: hasAppointments ? callPaths : [routes.recordings],
    news: ['appointments'],
  };

  const workbook: MenuItem = { label: 'Workbook', icon: BookHeart, paths: [routes.workbook] };
  const saved: MenuItem = { label: 'Gespeichert', icon: Download, paths: [routes.saved] };
  const menus: Record<UserType, MenuGroup[]> = {
    regular: [
      {
        items: [
          dashboard,
          { label: texts.videoMaterials, icon: CirclePlay, paths: coursePaths, news: ['course'] },
          { label: texts.changePackage, icon: Gem, paths: [routes.upgrade] },
          support,
          profile,
        ],
      },
      {
        heading: 'Begleitung',
        items: [
          ...(hasAppointments || hasRecordings ? [groupCalls] : []),
          ...(hasWorkbook ? [workbook] : []),
          { label: 'Meine Notizen', icon: NotebookPen, paths: [routes.notes] },
          ...(offersSaving ? [saved] : []),
          { label: 'Suche', icon: Search, paths: [routes.search] },
        ],
      },
    ],
    administrator: [
      {
        items: [
          dashboard,
          { label: texts.activeCustomers, icon: Users, paths: customerPaths },
          { label: texts.completedCustomers, icon: UserCheck, paths: [routes.completedCustomers, routes.feedback] },
          { label: texts.activeModules, icon: Layers, paths: [routes.activeModules, routes.moduleDetail] },
          support,
          profile,
        ],
      },
      {
        heading: 'Begleitung',
        items: [
          { label: 'Anfragen', icon: Inbox, paths: [routes.inbox] },
          { ...groupCalls, paths: appointmentPaths },
          { label: 'E-Mails', icon: Mail, paths: [routes.mails] },
        ],
      },
      {
        heading: 'Academy',
        items: [
          { label: 'Pakete', icon: Package, paths: [routes.packages, routes.ending] },
          { label: 'Einblicke', icon: ChartLine, paths: [routes.insights] },
          { label: 'Protokoll', icon: ScrollText, paths: [routes.auditLog] },
          { label: 'Einstellungen', icon: Settings, paths: [routes.settings] },
        ],
      },
    ],
  };
  return menus[type];
}
