import { Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { limits } from '../../../../common/limits';
import { deleteKeptFile, listKeptFiles, restoreKeptFile, type KeptFile } from '../../../../contracts/content/bin';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { formatBytes, formatDayAndMonth, formatMoment, formatSecond } from '../../../lib/formats';
import { useCall } from '../../../lib/queries';
import { Button, IconButton } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { NoRows, Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';
import { deleteContent, saveContent } from './edits';

const kindNames: Record<KeptFile['kind'], string> = {
  introduction: 'Gelöschte Einleitung',
  video: 'Gelöschtes Video',
  'replaced-video': 'Ersetzte Videodatei',
  'replaced-link': 'Ersetzter Link',
  material: 'Gelöschtes Material',
  'replaced-material': 'Ersetztes Material',
  'welcome-video': 'Entfernt oder ersetzt',
  recording: 'Gelöschte Aufzeichnung',
};

const audioNames = { ...kindNames, video: 'Gelöschtes Audio', 'replaced-video': 'Ersetzte Audiodatei' };

/** For a question before deleting or replacing. */
export function BinHint() {
  return (
    <p className="text-sm text-muted">
      {limits.binDays} Tage lang kannst du alles aus dem Papierkorb zurückholen, unter „Einstellungen“, „Dateien“.
    </p>
  );
}

function KeptRow({ file }: { file: KeptFile }) {
  const { id, kind, name, place, link, bytes, duration, removedAt, keptUntil, waitsForVideo } = file;
  const facts = [
    file.isWritten ? 'Gelöschte Lektion' : (file.isAudio ? audioNames : kindNames)[kind],
    place,
    link,
    bytes && formatBytes(bytes),
    duration && `Länge ${formatSecond(duration)}`,
  ];
  const [erasing, setErasing] = useState(false);
  const params = { id };
  const restore = useAction(() =>
    saveContent(api(restoreKeptFile, { params }), (back) => `„${back.name}“ ist wieder da: ${back.place}`),
  );
  return (
    <li className="flex flex-wrap items-center gap-x-1 gap-y-2 py-3">
      <div className="min-w-0 grow basis-56 leading-snug">
        <p id={`kept-${id}`} className="font-medium wrap-anywhere">
          {name}
        </p>{' '}
        <p className="text-sm wrap-anywhere text-muted">{facts.filter(Boolean).join(' · ')}</p>{' '}
        <p className="text-sm text-muted">
          Hier seit {formatMoment(removedAt)}, noch bis {formatDayAndMonth(keptUntil)}
        </p>
        {waitsForVideo && <p className="text-sm font-medium text-warning">Hol zuerst „{waitsForVideo}“ zurück.</p>}
      </div>
      <Button
        icon={Undo2}
        disabled={waitsForVideo !== undefined}
        aria-describedby={`kept-${id}`}
        pending={restore.pending}
        onClick={restore.run}
      >
        Zurückholen
      </Button>
      <IconButton icon={Trash2} label={`${name} endgültig löschen`} onClick={() => setErasing(true)} />
      {erasing && (
        <Confirmation
          title="Endgültig löschen?"
          onConfirm={() => deleteContent(api(deleteKeptFile, { params }), 'Die Datei ist endgültig gelöscht')}
          onClose={() => setErasing(false)}
        >
          <p>„{name}“ lässt sich danach nicht mehr zurückholen.</p>
        </Confirmation>
      )}
    </li>
  );
}

export function Bin() {
  return (
    <Section
      title="Papierkorb"
      lead={`Was du löschst oder ersetzt, bleibt ${limits.binDays} Tage hier. Holst du eine ersetzte Datei zurück, tauscht sie mit der neuen den Platz.`}
    >
      <Loaded query={useCall(listKeptFiles)} placeholder={<Skeleton className="h-11" />}>
        {(files) =>
          files.length === 0 ? (
            <NoRows>Der Papierkorb ist leer.</NoRows>
          ) : (
            <Rows aria-label="Papierkorb">
              {files.map((file) => (
                <KeptRow key={file.id} file={file} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
