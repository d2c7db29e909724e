import { Link } from 'react-router';
import { pathTo } from '../../../../common/paths';
import { PolishSwitch } from './polish-switch';

/** The switch as the first steps offer it. */
export function PolishOffer({ isOn }: { isOn: boolean }) {
  return (
    <>
      <PolishSwitch isOn={isOn} hint="Das ersetzt holprige Texte wie „Passwort sind falsch“ und sagt überall „du“." />
      <Link to={pathTo.settings('wortlaut')} className="ml-9 inline-flex min-h-11 items-center text-sm text-link">
        Vorher und nachher ansehen
      </Link>
    </>
  );
}
