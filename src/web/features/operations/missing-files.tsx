import { useState } from 'react';
import {
  confirmLoss,
  KEYS_PER_CONFIRMATION,
  listMissingFiles,
  type MissingFile,
} from '../../../contracts/operations/backups';
import { listLostVideos } from '../../../contracts/content/processing';
import { formatDay } from '../../../common/german';
import { api } from '../../lib/api';
import { counted } from '../../lib/formats';
import { useCall } from '../../lib/queries';
import { showSaved } from '../../lib/saving';
import { Button } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { Notice } from '../../ui/notice';
import { Rows } from '../../ui/rows';
import { Section } from '../../ui/section';
import { ShowMore, useFirstFew } from '../../ui/show-more';

const SHOWN_AT_FIRST = 10;

const kinds = { video: 'Video', recording: 'Aufzeichnung', attachment: 'Material', picture: 'Bild' };

const describe = ({ kind, date, place }: MissingFile) =>
  [date ? `${kinds[kind]} vom ${formatDay(date)}` : kinds[kind], place].filter(Boolean).join(' · ');

async function confirmAll(files: MissingFile[]): Promise<void> {
  for (let first = 0; first < files.length; first += KEYS_PER_CONFIRMATION) {
    const keys = files.slice(first, first + KEYS_PER_CONFIRMATION).map(({ key }) => key);
    await api(confirmLoss, { input: { keys } });
  }
}

/** Appears only while files are missing. */
export function MissingFiles({ onConfirmed }: { onConfirmed: () => void }) {
  const { data: missing = [] } = useCall(listMissingFiles, undefined, { gcTime: 0 });
  const { list, shown, showRest } = useFirstFew('missing files', missing, SHOWN_AT_FIRST);
  // What she saw when she asked, so that a list which reloads behind the question adds nothing to her answer.
  const [asked, setAsked] = useState<MissingFile[]>();
  if (missing.length === 0) return null;

  async function confirm(files: MissingFile[]) {
    await confirmAll(files);
    await showSaved([listMissingFiles, listLostVideos], 'Der Verlust ist bestätigt');
    onConfirmed();
  }

  return (
    <Section
      title={`${counted(missing.length, 'Datei fehlt', 'Dateien fehlen')} auf dem Server`}
      lead="Alles andere wird weiter gesichert. Bis du den Verlust bestätigst, bleiben alle früheren Sicherungen erhalten, denn darin kann noch liegen, was fehlt."
    >
      <Notice tone="warning" className="mb-4">
        Frag zuerst die Person, die deinen Server betreut. Oft ist nur eine Festplatte nicht verbunden, oder das
        Fehlende lässt sich aus einer Sicherung zurückholen.
      </Notice>
      <Rows ref={list} aria-label="Fehlende Dateien">
        {shown.map((file) => (
          <li key={file.key} className="py-3">
            <p className="font-semibold wrap-anywhere">{file.title}</p>{' '}
            <p className="text-compact wrap-anywhere text-muted">{describe(file)}</p>
          </li>
        ))}
      </Rows>
      <ShowMore onClick={showRest}>Alle {missing.length} zeigen</ShowMore>
      <Button className="mt-3" onClick={() => setAsked(missing)}>
        Verlust bestätigen
      </Button>
      {asked && (
        <Confirmation title="Verlust bestätigen?" onConfirm={() => confirm(asked)} onClose={() => setAsked(undefined)}>
          <p>
            Du gibst damit {counted(asked.length, 'Datei', 'Dateien')} auf. Neue Sicherungen ersetzen dann wieder die
            früheren, und danach lässt sich das Fehlende nicht mehr zurückholen.
          </p>
          <p>
            Titel, Notizen und der Fortschritt deiner Kunden bleiben erhalten. Öffnen können sie das Fehlende aber
            nicht: Lade es neu hoch oder lösche es. Verlorene Videos und Aufzeichnungen markieren wir dir, die Titel von
            Material notierst du dir am besten jetzt.
          </p>
        </Confirmation>
      )}
    </Section>
  );
}
