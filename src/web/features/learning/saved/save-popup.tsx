import { useState } from 'react';
import { Link } from 'react-router';
import { routes } from '../../../../common/paths';
import type { Module } from '../../../../contracts/content/content';
import { getBundle, type Bundle } from '../../../../contracts/learning/offline';
import { isOnline } from '../../../lib/connection';
import { formatBytes } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { savedModules, type Quality } from '../../../lib/saved/saved-index';
import { useStore } from '../../../lib/store';
import { moduleTitle } from '../../../lib/titles';
import { privatePlace } from '../../../lib/viewing';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Popup } from '../../../ui/modal';
import { Loaded, Skeleton } from '../../../ui/states';
import { ignoreSecondTap } from '../second-tap';
import { LeftOut } from './left-out';
import { hasChoice, SaveForm, sizeOf, startSaving } from './save-form';
import { SavedStatus } from './saved-status';

function OtherQuality({ bundle, quality }: { bundle: Bundle; quality: Quality }) {
  const [isConfirming, setConfirming] = useState(false);
  // Without a connection she would give up what she has, and get nothing for it.
  if (!useStore(isOnline)) return null;
  const other = quality === 'sound' ? 'video' : 'sound';
  const offer = `Stattdessen ${other === 'sound' ? 'nur den Ton' : 'das Video'} speichern`;
  const size = formatBytes(sizeOf(bundle, other));
  return (
    <>
      <Button variant="quiet" className="text-compact" onClick={() => setConfirming(true)}>
        {offer} ({size})
      </Button>
      {isConfirming && (
        <Confirmation
          title={`${offer}?`}
          onConfirm={() => {
            startSaving(bundle, other);
            return Promise.resolve();
          }}
          onClose={() => setConfirming(false)}
        >
          <p>Das ersetzt, was du von diesem Modul schon gespeichert hast. Dafür werden bis zu {size} geladen.</p>
        </Confirmation>
      )}
    </>
  );
}

export function SavePopup({ module, onClose }: { module: Module; onClose: () => void }) {
  const { id } = module;
  const saved = useStore(savedModules)[id];
  const query = useCall(getBundle, { id }, { gcTime: 0 });
  const title = moduleTitle(module);
  const isReady = saved?.state === 'ready';
  const invitation = `Nimm „${title}“ mit, für unterwegs und ohne Netz. Texte, Fragen und Untertitel sind dabei.`;
  return (
    <Popup
      title="Offline speichern"
      lead={isReady ? `„${title}“ hast du auch ohne Netz dabei.` : saved ? title : invitation}
      onClose={onClose}
    >
      {privatePlace('saved') ??
        (saved ? (
          <div className="flex flex-col gap-3" onClickCapture={ignoreSecondTap}>
            <SavedStatus id={id} title={title} saved={saved} onRemoved={onClose} />
            {query.data && <LeftOut bundle={query.data} />}
            {isReady && (
              <Button variant="filled" onClick={onClose}>
                Fertig
              </Button>
            )}
            {query.data && hasChoice(query.data) && saved.state !== 'loading' && (
              <OtherQuality bundle={query.data} quality={saved.quality} />
            )}
            <Link
              to={routes.saved}
              className="flex min-h-11 items-center justify-center text-compact text-muted underline"
            >
              Alle gespeicherten Module
            </Link>
          </div>
        ) : (
          <Loaded
            query={query}
            whenOffline="Speichern kannst du, sobald du wieder Verbindung hast."
            placeholder={<Skeleton className="h-80 sm:h-60" />}
          >
            {(bundle) => <SaveForm bundle={bundle} />}
          </Loaded>
        ))}
    </Popup>
  );
}
