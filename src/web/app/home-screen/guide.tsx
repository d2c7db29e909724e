import { Check, EllipsisVertical, Share, Smartphone, SquarePlus, X, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { appIcon } from '../../../contracts/site/site';
import { urlOf } from '../../../contracts/contract';
import { installOffer } from '../../lib/install-offer';
import { useStore } from '../../lib/store';
import { toast } from '../../lib/toasts';
import { Button, IconButton } from '../../ui/button';
import { Popup } from '../../ui/modal';
import { Notice } from '../../ui/notice';

interface Instructions {
  steps: [LucideIcon, string][];
  note: string;
}

const onApple: Instructions = {
  steps: [
    [Share, 'Tippe in deinem Browser auf „Teilen“. Manchmal liegt es hinter den drei Punkten.'],
    [SquarePlus, 'Wähle weiter unten „Zum Home-Bildschirm“. Fehlt der Eintrag, öffne diese Seite in Safari.'],
    [Check, 'Tippe auf „Hinzufügen“.'],
  ],
  note: 'Die App hat ihren eigenen Speicher. Deshalb meldest du dich dort einmal neu an.',
};

const elsewhere: Instructions = {
  steps: [
    [EllipsisVertical, 'Öffne das Menü deines Browsers, meist hinter drei Punkten.'],
    [SquarePlus, 'Wähle „App installieren“ oder „Zum Startbildschirm hinzufügen“.'],
    [Check, 'Bestätige mit „Installieren“ oder „Hinzufügen“.'],
  ],
  note: 'Fehlt der Eintrag, ist die App vielleicht schon installiert. Sonst öffne diese Seite in Chrome.',
};

/** An iPad calls itself a Macintosh. */
const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && matchMedia('(pointer: coarse)').matches;

/** Lets the browser ask her, where it has offered to. Undefined where she has to do it by hand. */
function useInstall(onDone: () => void) {
  const offer = useStore(installOffer);
  if (!offer) return undefined;
  return () => {
    installOffer.set(undefined);
    onDone();
    offer.prompt().then(
      ({ outcome }) => outcome === 'accepted' && toast.success('Die App wird installiert'),
      () => toast.error('Das hat nicht geklappt. Du kannst die App auch über das Menü deines Browsers installieren.'),
    );
  };
}

function Steps({ steps, note }: Instructions) {
  return (
    <>
      <ol aria-label="So geht’s" className="mb-5 flex flex-col gap-4">
        {steps.map(([Icon, text]) => (
          <li key={text} className="flex items-center gap-3.5">
            <span className="grid size-11 shrink-0 place-items-center rounded-full bg-sunken text-accent">
              <Icon size={22} />
            </span>
            <p className="min-w-0">{text}</p>
          </li>
        ))}
      </ol>
      <Notice>{note}</Notice>
    </>
  );
}

export function Guide({ onClose }: { onClose: () => void }) {
  const install = useInstall(onClose);
  return (
    <Popup
      title="Als App installieren"
      lead="Mit eigenem Symbol und ohne Adresszeile. Du brauchst dafür keinen App Store."
      onClose={onClose}
    >
      {install ? (
        <Button variant="filled" icon={Smartphone} className="w-full" onClick={install}>
          Installieren
        </Button>
      ) : (
        <Steps {...(isApple ? onApple : elsewhere)} />
      )}
    </Popup>
  );
}

export function Hint({ onSeen, onClose }: { onSeen: () => void; onClose: () => void }) {
  const [showsGuide, setShowsGuide] = useState(false);
  const install = useInstall(onClose);

  // A lesson can complete itself in her pocket, where nobody sees the hint.
  useEffect(() => {
    const noteIfVisible = () => document.hidden || onSeen();
    noteIfVisible();
    document.addEventListener('visibilitychange', noteIfVisible);
    return () => document.removeEventListener('visibilitychange', noteIfVisible);
  }, [onSeen]);

  return (
    <aside
      aria-label="Als App installieren"
      className="flex animate-rise items-start gap-3 border-t border-hairline py-3 pr-1.5 pl-4 short:py-1.5"
    >
      <img src={urlOf(appIcon)} alt="" className="size-11 shrink-0 rounded-control bg-nav" />
      <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="grow basis-56">
          <p className="font-semibold">Dein Kurs, immer griffbereit</p>
          <p className="text-sm text-muted">Als App auf deinem Startbildschirm.</p>
        </div>
        <Button onClick={install ?? (() => setShowsGuide(true))}>{install ? 'Installieren' : 'So geht’s'}</Button>
      </div>
      <IconButton icon={X} label="Hinweis schließen" onClick={onClose} />
      {showsGuide && <Guide onClose={onClose} />}
    </aside>
  );
}
