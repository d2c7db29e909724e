import {
  BookHeart,
  Calendar,
  CirclePlay,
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
import type { UserType } from '../../contracts/fields';
import { routes } from '../../common/paths';
import type { OwnCalls } from '../lib/own-calls';
import { texts } from '../lib/texts';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  /** The item links to the first path, and is highlighted on all of them. */
  paths: [string, ...string[]];
}

interface MenuGroup {
  heading?: string;
  items: MenuItem[];
}

/** The first group of each menu is a promised interface: keep its items and their order. */
export function menuOf(type: UserType, { hasCalls, hasRecordings }: OwnCalls, hasWorkbook: boolean): MenuGroup[] {
  const dashboard: MenuItem = { label: texts.dashboard, icon: LayoutDashboard, paths: [routes.dashboard, routes.root] };
  const support: MenuItem = { label: texts.support, icon: LifeBuoy, paths: [routes.support] };
  const profile: MenuItem = {
    label: texts.profile,
    icon: User,
    paths: [routes.profile, routes.changePassword, routes.security],
  };
  const groupCalls: MenuItem = {
    label: 'Gruppencalls',
    icon: Calendar,
    paths: hasCalls ? [routes.groupCalls, routes.recordings] : [routes.recordings],
  };

  const workbook: MenuItem = { label: 'Workbook', icon: BookHeart, paths: [routes.workbook] };
  const menus: Record<UserType, MenuGroup[]> = {
    regular: [
      {
        items: [
          dashboard,
          { label: texts.videoMaterials, icon: CirclePlay, paths: [routes.modules, routes.moduleVideos] },
          { label: texts.changePackage, icon: Gem, paths: [routes.upgrade] },
          support,
          profile,
        ],
      },
      {
        heading: 'Begleitung',
        items: [
          ...(hasCalls || hasRecordings ? [groupCalls] : []),
          ...(hasWorkbook ? [workbook] : []),
          { label: 'Meine Notizen', icon: NotebookPen, paths: [routes.notes] },
          { label: 'Suche', icon: Search, paths: [routes.search] },
        ],
      },
    ],
    administrator: [
      {
        items: [
          dashboard,
          {
            label: texts.activeCustomers,
            icon: Users,
            paths: [
              routes.activeCustomers,
              routes.addCustomer,
              routes.importCustomers,
              routes.groups,
              routes.customer,
              routes.editCustomer,
            ],
          },
          { label: texts.completedCustomers, icon: UserCheck, paths: [routes.completedCustomers, routes.feedback] },
          { label: texts.activeModules, icon: Layers, paths: [routes.activeModules, routes.moduleDetail] },
          support,
          profile,
        ],
      },
      {
        heading: 'Verwaltung',
        items: [
          { label: 'Pakete', icon: Package, paths: [routes.packages, routes.ending] },
          groupCalls,
          { label: 'Anfragen', icon: Inbox, paths: [routes.inbox] },
          { label: 'E-Mails', icon: Mail, paths: [routes.mails] },
          { label: 'Protokoll', icon: ScrollText, paths: [routes.auditLog] },
          { label: 'Einstellungen', icon: Settings, paths: [routes.settings] },
        ],
      },
    ],
  };
  return menus[type];
}
