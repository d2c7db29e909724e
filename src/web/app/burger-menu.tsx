import { Menu as MenuIcon, X } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { texts } from '../../contracts/texts';
import { Modal, ModalTitle } from '../ui/modal';
import { AccountLinks } from './account-links';
import { Menu } from './menu';
import { PublicLinks } from './public-links';

export function BurgerMenu() {
  // Every navigation has a new key, so following a link closes the menu.
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  if (openedAt !== undefined && openedAt !== key) setOpenedAt(undefined);
  const close = () => setOpenedAt(undefined);

  return (
    <>
      <button
        type="button"
        aria-label="Menü öffnen"
        aria-expanded={openedAt === key}
        className="-mr-2 grid size-11 place-items-center rounded-control"
        onClick={() => setOpenedAt(key)}
      >
        <MenuIcon size={26} />
      </button>
      {openedAt === key && (
        <Modal
          onClose={close}
          className="ml-auto flex w-80 flex-col gap-4 overflow-y-auto bg-nav px-3.5 pb-5 text-on-nav"
        >
          <div className="flex h-14 shrink-0 items-center justify-between pl-3">
            <ModalTitle className="text-xl">Menü</ModalTitle>
            <button type="button" onClick={close} className="flex min-h-11 items-center gap-1.5 rounded-control px-2">
              {texts.close}
              <X size={22} />
            </button>
          </div>
          <Menu />
          <div className="mt-auto border-t border-white/15 px-3 pt-4">
            <AccountLinks />
            <PublicLinks label="Mehr von WildHeart" className="mt-3 text-on-nav-muted" />
          </div>
        </Modal>
      )}
    </>
  );
}
