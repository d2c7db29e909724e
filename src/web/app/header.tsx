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
    <header className="border-b border-hairline print:hidden">
      <div className="flex h-14 items-center justify-between bg-nav px-4 text-on-nav sm:px-6 lg:hidden">
        <Logo />
        <BurgerMenu />
      </div>
      {isWide && <PublicLinks label="Mehr von uns" className="justify-end bg-sunken/60 px-10 text-tiny! text-muted" />}
      <div className="flex flex-col gap-x-7 gap-y-1 px-4 py-3 sm:px-6 lg:h-18 lg:flex-row lg:items-center lg:px-10 lg:py-0">
        <div className="flex min-w-0 grow items-baseline justify-between gap-x-3 lg:flex-col">
          <p className="max-w-full truncate text-compact font-semibold lg:text-base">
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
