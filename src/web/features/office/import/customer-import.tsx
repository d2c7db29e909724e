import { clsx } from 'clsx';
import { FileSpreadsheet, UserCheck } from 'lucide-react';
import { useState } from 'react';
import type { ImportReport } from '../../../../contracts/office/customer-files';
import { limits } from '../../../../common/limits';
import { routes } from '../../../../common/paths';
import { useAction } from '../../../lib/actions';
import { ApiError } from '../../../lib/api-error';
import { describeReceipt } from '../../../lib/mail-receipt';
import { refetch } from '../../../lib/queries';
import { customerCalls } from '../../../lib/stale';
import { Button, ButtonLink } from '../../../ui/button';
import { FileButton } from '../../../ui/file-button';
import { Section } from '../../../ui/section';
import { EmptyState } from '../../../ui/states';
import { showEveryone } from '../customers/list-views';
import { countsInWords, ImportReview, type ChosenFile } from './review';

function ImportResult({ report: { counts, mail }, onAgain }: { report: ImportReport; onAgain: () => void }) {
  const actions = (
    <div className="flex flex-wrap justify-center gap-2">
      <ButtonLink to={routes.activeCustomers} variant="filled">
        Zu deinen Kunden
      </ButtonLink>
      <Button onClick={onAgain}>Weitere Datei importieren</Button>
    </div>
  );
  return (
    <EmptyState icon={UserCheck} title="Deine Kunden sind da" action={actions}>
      {countsInWords(counts)}.{' '}
      {mail.queued > 0 ? describeReceipt(mail, ['Die Einladung', 'Einladungen']).text : 'Es wurde niemand eingeladen.'}
    </EmptyState>
  );
}

export function CustomerImport() {
  const [chosen, setChosen] = useState<ChosenFile>();
  const [done, setDone] = useState<ImportReport>();

  const choose = useAction(async (picked: File) => {
    if (picked.size > limits.importBytes) throw new ApiError('table-too-large');
    // The file is copied, because the browser refuses to read one that was saved again after it was chosen.
    setChosen({ file: new File([await picked.arrayBuffer()], picked.name), attempt: Date.now() });
  });

  function finish(report: ImportReport): void {
    setChosen(undefined);
    setDone(report);
    showEveryone();
    void refetch(...customerCalls);
    scrollTo(0, 0);
  }

  if (done) return <ImportResult report={done} onAgain={() => setDone(undefined)} />;
  return (
    <>
      <Section title="1. Datei wählen">
        {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- its button does the same for the keyboard */}
        <div
          className={clsx(
            'flex flex-wrap items-center gap-4 rounded-control',
            !chosen && 'flex-col border border-dashed border-field px-5 py-9 text-center',
          )}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            const [dropped] = event.dataTransfer.files;
            if (dropped) choose.run(dropped);
          }}
        >
          <span className="grid size-12 place-items-center rounded-full bg-done-tint text-done">
            <FileSpreadsheet size={24} />
          </span>
          <p className={clsx('min-w-0', chosen ? 'flex-1 basis-40 font-semibold' : 'max-w-xl text-muted')}>
            {chosen?.file.name ??
              'Zieh eine Excel- oder CSV-Datei hierher. Nötig ist nur eine Spalte mit E-Mail-Adressen. Name, Telefon, Postadresse, Paket, Gruppe, Status, Start, Ende, „Erledigt bis Modul“, gehaltene 1:1-Calls und deine Notizen übernehmen wir gern mit. Wer mehrere Programme hat, bekommt mehrere Zeilen.'}
          </p>
          <FileButton
            variant={chosen ? 'outlined' : 'filled'}
            accept=".csv,.xlsx,.xls,.ods,.tsv,.txt"
            onFiles={([picked]) => choose.run(picked)}
          >
            {chosen ? 'Datei neu wählen' : 'Datei wählen'}
          </FileButton>
        </div>
      </Section>
      {chosen && <ImportReview key={chosen.attempt} chosen={chosen} onDone={finish} />}
    </>
  );
}
