import {
  Calendar,
  CirclePlay,
  Gem,
  Layers,
  LayoutDashboard,
  LifeBuoy,
  NotebookPen,
  Package,
  Search,
  Settings,
  User,
  UserCheck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { UserType } from '../../contracts/fields';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  /** The first is where it leads. It is the active item on all of them. */
  paths: [string, ...string[]];
}

const dashboard: MenuItem = { label: texts.dashboard, icon: LayoutDashboard, paths: [routes.dashboard, routes.root] };
const support: MenuItem = { label: texts.support, icon: LifeBuoy, paths: [routes.support] };
const profile: MenuItem = { label: texts.profile, icon: User, paths: [routes.profile, routes.changePassword] };
const groupCalls: MenuItem = { label: 'Gruppencalls', icon: Calendar, paths: [routes.recordings] };

/** The first group of each menu is the specified one, in its order. */
export const menus: Record<UserType, { heading?: string; items: MenuItem[] }[]> = {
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
        groupCalls,
        { label: 'Meine Notizen', icon: NotebookPen, paths: [routes.notes] },
        { label: 'Suche', icon: Search, paths: [routes.search] },
      ],
    },
  ],
  administrator: [
    {
      items: [
        dashboard,
        { label: texts.activeCustomers, icon: Users, paths: [routes.activeCustomers, routes.addCustomer] },
        { label: texts.completedCustomers, icon: UserCheck, paths: [routes.completedCustomers] },
        { label: texts.activeModules, icon: Layers, paths: [routes.activeModules, routes.moduleDetail] },
        support,
        profile,
      ],
    },
    {
      heading: 'Verwaltung',
      items: [
        { label: 'Pakete', icon: Package, paths: [routes.packages] },
        groupCalls,
        { label: 'Einstellungen', icon: Settings, paths: [routes.settings] },
      ],
    },
  ],
};
