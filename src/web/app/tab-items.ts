import {
  BookHeart,
  Calendar,
  CirclePlay,
  House,
  Inbox,
  Layers,
  MessageCircle,
  NotebookPen,
  User,
  Users,
} from 'lucide-react';
import { routes } from '../../common/paths';
import { useOwnCalls } from '../lib/own-calls';
import { programmesOf } from '../lib/programmes';
import { isAdministrator, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { useHasWorkbook } from '../lib/workbook';
import { mayOpen } from './assistant-routes';
import {
  appointmentPaths,
  callPaths,
  coursePaths,
  customerPaths,
  profilePaths,
  startPaths,
  type MenuItem,
} from './menu-items';

const start: MenuItem = { label: 'Start', icon: House, paths: startPaths };
const appointments: MenuItem = { label: 'Termine', icon: Calendar, paths: callPaths, news: ['appointments'] };

const coachTabs: MenuItem[] = [
  start,
  { label: 'Kunden', icon: Users, paths: [...customerPaths, routes.completedCustomers, routes.feedback] },
  {
    label: 'Inhalte',
    icon: Layers,
    paths: [routes.packages, routes.ending, routes.activeModules, routes.moduleDetail, ...coursePaths],
  },
  { ...appointments, paths: appointmentPaths },
  { label: 'Anfragen', icon: Inbox, paths: [routes.inbox], news: ['inbox'] },
];

export function useTabs(): MenuItem[] {
  const user = useUser();
  const { hasAppointments } = useOwnCalls();
  const hasWorkbook = useHasWorkbook();
  if (isAdministrator(user)) return coachTabs.filter(({ paths }) => mayOpen(user, paths[0]));

  const workbook: MenuItem = {
    label: 'Workbook',
    icon: BookHeart,
    paths: [routes.workbook, routes.notes],
    news: ['workbook'],
  };
  const support: MenuItem = { label: texts.support, icon: MessageCircle, paths: [routes.support], news: ['support'] };
  // Without access she gets what she keeps, and no tab that leads to a closed door.
  if (programmesOf(user).every(({ barrier }) => barrier))
    return [
      start,
      hasWorkbook ? workbook : { label: 'Notizen', icon: NotebookPen, paths: [routes.notes] },
      support,
      { label: texts.profile, icon: User, paths: profilePaths },
    ];

  const course: MenuItem = {
    label: 'Kurs',
    icon: CirclePlay,
    // The list of modules links to the recordings too, and stands in for a missing "Termine".
    paths: [...coursePaths, routes.search, routes.saved, ...(hasAppointments ? [] : [routes.recordings])],
    news: hasAppointments ? ['course'] : ['course', 'appointments'],
  };
  return [start, course, ...(hasWorkbook ? [workbook] : []), ...(hasAppointments ? [appointments] : []), support];
}
