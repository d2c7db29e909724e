import { fillIn } from '../../common/placeholders';
import { CourseProgress } from '../features/learning/course/course-progress';
import { isAdministrator, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { Logo } from '../ui/logo';
import { AccountLinks } from './account-links';
import { BurgerMenu } from './burger-menu';
import { Clock } from './clock';
import { ProgrammeSwitcher } from './programme-switcher';
import { PublicLinks } from './public-links';
import { useWideScreen } from './wide-screen';

export function Header() {
  const user = useUser();
  const isWide = useWideScreen();
  return (
    <header className="print:hidden">
      {isWide && <PublicLinks label="Mehr von uns" className="justify-end bg-sunken/60 px-10 text-tiny! text-muted" />}
      <div
        className={
          isWide
            ? 'flex h-18 items-center gap-x-7 border-b border-hairline px-10'
            : 'grid grid-cols-1 gap-x-10 bg-nav gutter pt-[env(safe-area-inset-top)] pb-2.5 text-tiny on-nav max-xs:text-xs sm:grid-cols-2'
        }
      >
        {!isWide && (
          <div className="flex h-12 items-center justify-between sm:col-span-2 [body:has([data-offline])_&]:pt-3">
            <Logo />
            <BurgerMenu />
          </div>
        )}
        <div className="flex min-w-0 grow items-baseline justify-between gap-x-3 sm:last:col-span-2 lg:flex-col">
          <p className="max-w-full truncate lg:font-semibold">
            {fillIn(texts.welcome, { vorname: user.firstname, nachname: user.lastname })}
          </p>
          <Clock />
        </div>
        {!isAdministrator(user) && <CourseProgress />}
        {isWide && (
          <div className="shrink-0">
            <AccountLinks />
          </div>
        )}
      </div>
      {user.otherProgrammes && <ProgrammeSwitcher />}
    </header>
  );
}
