import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteScreenshot, type Screenshot } from '../../../../contracts/coaching/screenshots';
import { api } from '../../../lib/api';
import { ignoreMissing } from '../../../lib/ignore-missing';
import { saveChange } from '../../../lib/saving';
import { requestCalls } from '../../../lib/stale';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { Popup } from '../../../ui/modal';

const remove = (name: string) =>
  saveChange(
    api(deleteScreenshot, { params: { name } }).catch(ignoreMissing),
    requestCalls,
    'Der Screenshot ist gelöscht',
  );

interface ScreenshotPopupProps {
  screenshot: Screenshot;
  canDelete: boolean;
  onClose: () => void;
}

function ScreenshotPopup({ screenshot: { name, url, width, height }, canDelete, onClose }: ScreenshotPopupProps) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Popup title="Screenshot" wide focusPanel onClose={onClose}>
      <div className="-mt-2 mb-3 flex flex-wrap items-center justify-between gap-x-3">
        <a href={url} target="_blank" rel="noreferrer" className="py-2.5 text-link">
          In voller Größe öffnen
        </a>
        {canDelete && (
          <Button variant="danger" icon={Trash2} onClick={() => setIsAsking(true)}>
            Löschen
          </Button>
        )}
      </div>
      <img
        src={url}
        width={width}
        height={height}
        alt="Der angehängte Screenshot"
        className={`mx-auto h-auto max-w-full rounded-control border border-hairline ${height > width ? 'w-96' : ''}`}
      />
      {isAsking && (
        <Confirmation title="Screenshot löschen?" onConfirm={() => remove(name)} onClose={() => setIsAsking(false)}>
          <p>Er verschwindet für alle und lässt sich nicht zurückholen. Deine Nachricht bleibt.</p>
        </Confirmation>
      )}
    </Popup>
  );
}

/** The screenshots of one message, small. Each opens in a popup. */
export function Screenshots({ screenshots, canDelete }: { screenshots: Screenshot[]; canDelete: boolean }) {
  const [openName, setOpenName] = useState<string>();
  const opened = screenshots.find(({ name }) => name === openName);
  return (
    <div className="flex flex-wrap gap-2">
      {screenshots.map(({ name, url }, index) => (
        <button key={name} type="button" className="rounded-control" onClick={() => setOpenName(name)}>
          <img
            src={url}
            loading="lazy"
            alt={`Screenshot ${index + 1} ansehen`}
            className="h-32 w-28 rounded-control border border-outline bg-sunken object-cover object-top text-tiny"
          />
        </button>
      ))}
      {opened && <ScreenshotPopup screenshot={opened} canDelete={canDelete} onClose={() => setOpenName(undefined)} />}
    </div>
  );
}
