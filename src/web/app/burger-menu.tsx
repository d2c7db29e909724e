import { Menu as MenuIcon, X } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { texts } from '../lib/texts';
import { Modal, ModalTitle } from '../ui/modal';
import { AccountLinks } from './account-links';
import { MainMenu } from './menu';
import { PublicLinks } from './public-links';

export function BurgerMenu() {
  // The open menu is a history entry, so that the back gesture closes it. Following a link replaces that entry.
  const navigate = useNavigate();
  const location = useLocation();
  const state = location.state as { menuIsOpen?: boolean } | null;
  const isOpen = state?.menuIsOpen === true;
  const open = () => void navigate(location.pathname + location.search, { state: { ...state, menuIsOpen: true } });
  const close = () => void navigate(-1);

  return (
    <>
      <button
        type="button"
        aria-label="Menü öffnen"
        aria-expanded={isOpen}
        className="-mr-2 grid size-11 place-items-center rounded-control text-on-nav"
        onClick={open}
      >
        <MenuIcon size={26} />
      </button>
      {isOpen && (
        <Modal
          onClose={close}
          className="ml-auto flex w-80 flex-col gap-4 overflow-y-auto bg-nav pt-[env(safe-area-inset-top)] pr-[max(0.875rem,env(safe-area-inset-right))] pb-[max(1.25rem,env(safe-area-inset-bottom))] pl-3.5 text-on-nav"
        >
          <div className="flex h-14 shrink-0 items-center justify-between pl-3">
            <ModalTitle className="text-xl">Menü</ModalTitle>
            <button type="button" onClick={close} className="flex min-h-11 items-center gap-1.5 rounded-control px-2">
              {texts.close}
              <X size={22} />
            </button>
          </div>
          <MainMenu replace />
          <div className="mt-auto border-t border-white/15 px-3 pt-4">
            <AccountLinks replace />
            <PublicLinks label="Mehr von uns" className="mt-3 text-on-nav-muted" />
          </div>
        </Modal>
      )}
    </>
  );
}
