import { Download } from 'lucide-react';
import { useState } from 'react';
import type { Bundle } from '../../../../contracts/learning/offline';
import { readStorage, writeStorage } from '../../../lib/browser-storage';
import { counted, formatBytes } from '../../../lib/formats';
import { saveModule } from '../../../lib/saved/downloads';
import { KEPT_DAYS } from '../../../lib/saved/expiry';
import { bytesOf, filesOf } from '../../../lib/saved/files';
import { type Quality } from '../../../lib/saved/saved-index';
import { toast } from '../../../lib/toasts';
import { Button } from '../../../ui/button';
import { ChoiceCards } from '../../../ui/choice-cards';
import { Notice } from '../../../ui/notice';
import { LeftOut } from './left-out';
import { useSpace } from './use-space';

const QUALITY_KEY = 'offline-quality';

export const sizeOf = (bundle: Bundle, quality: Quality): number => bytesOf(filesOf(bundle, quality));

/** There is no choice in a module without videos, or where the server could make no sound of them. */
export const hasChoice = (bundle: Bundle): boolean => sizeOf(bundle, 'sound') !== sizeOf(bundle, 'video');

export function startSaving(bundle: Bundle, quality: Quality): void {
  if (!saveModule(bundle, quality)) toast.error('Dein Browser erlaubt der Academy gerade nicht, etwas zu speichern.');
  else if (hasChoice(bundle)) writeStorage(QUALITY_KEY, quality);
}

export function SaveForm({ bundle }: { bundle: Bundle }) {
  const [chosen, setChosen] = useState<Quality>(() => (readStorage(QUALITY_KEY) === 'video' ? 'video' : 'sound'));
  const { free } = useSpace();
  const files = filesOf(bundle, chosen);
  // Joining a file's parts takes its space a second time.
  const needed = bytesOf(files) + Math.max(0, ...files.map(({ bytes }) => bytes));
  const titleOf = (words: string, quality: Quality) => `${words} · ${formatBytes(sizeOf(bundle, quality))}`;
  if (bundle.lessons.length === 0) return <LeftOut bundle={bundle} />;

  return (
    <div className="flex flex-col gap-4">
      {hasChoice(bundle) ? (
        <ChoiceCards
          legend="Was möchtest du mitnehmen?"
          name="quality"
          chosen={chosen}
          onChange={({ target }) => setChosen(target.value as Quality)}
          choices={[
            { value: 'sound', title: titleOf('Nur Ton', 'sound'), text: 'Zum Hören, auch in der Tasche.' },
            { value: 'video', title: titleOf('Kleines Video', 'video'), text: 'Mit Bild, passend fürs Handy.' },
          ]}
        />
      ) : (
        <p className="rounded-control border border-outline p-3.5 font-semibold">
          {titleOf(counted(bundle.lessons.length, 'Lektion', 'Lektionen'), chosen)}
        </p>
      )}
      <LeftOut bundle={bundle} />
      {free !== undefined && free < needed && (
        <Notice tone="warning">
          Der Platz reicht wohl nicht für alles: Frei sind {formatBytes(free)}, nötig wären {formatBytes(needed)}. Es
          wird gespeichert, was passt.
        </Notice>
      )}
      <Button variant="filled" icon={Download} onClick={() => startSaving(bundle, chosen)}>
        Modul speichern
      </Button>
      <p className="text-sm text-muted">
        {free !== undefined && free >= needed && `Dein Browser hat noch Platz für ${formatBytes(free)}. `}
        Das Modul bleibt, bis du es entfernst, dich abmeldest oder {KEPT_DAYS} Tage ohne Verbindung bist.
      </p>
    </div>
  );
}
