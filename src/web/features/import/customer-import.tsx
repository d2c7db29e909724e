import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { FileSpreadsheet, UserCheck } from 'lucide-react';
import { useState } from 'react';
import {
  importCustomers,
  previewImport,
  type ImportOptions,
  type ImportReport,
} from '../../../contracts/customer-files';
import { packageLabel } from '../../../contracts/fields';
import { limits } from '../../../contracts/limits';
import { routes } from '../../../contracts/paths';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { ApiError, isOutage } from '../../lib/api-error';
import { counted, formatNumber } from '../../lib/formats';
import { messageOf } from '../../lib/messages';
import { queryClient } from '../../lib/queries';
import { Button, ButtonLink } from '../../ui/button';
import { Checkbox, SelectField } from '../../ui/field';
import { FileButton } from '../../ui/file-button';
import { FormActions } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { PackageOptions } from '../../ui/package-options';
import { Section } from '../../ui/page';
import { NoRows } from '../../ui/rows';
import { EmptyState, Loaded } from '../../ui/states';
import { Columns } from './columns';
import { Findings } from './findings';
import { PreviewRows } from './preview';

interface Chosen {
  file: File;
  /** Tells a file from its mended namesake. */
  attempt: number;
}

const summaryOf = ({ created, updated, unchanged }: ImportReport['counts']) =>
  `${formatNumber(created)} neu · ${formatNumber(updated)} geändert · ${formatNumber(unchanged)} unverändert`;

function Choices({ options, onChange }: { options: ImportOptions; onChange: (options: ImportOptions) => void }) {
  const toggle = (name: 'invite' | 'welcomePackageSent') => ({
    checked: options[name] === 'yes',
    onChange: ({ target }: { target: { checked: boolean } }) =>
      onChange({ ...options, [name]: target.checked ? 'yes' : 'no' }),
  });
  return (
    <div className="grid items-start gap-x-8 gap-y-3 md:grid-cols-[1fr_2fr]">
      <SelectField
        label="Paket, wenn keines genannt ist"
        value={options.package ?? ''}
        onChange={({ target }) => onChange({ ...options, package: packageLabel.safeParse(target.value).data })}
      >
        <option value="">Das kleinste aktive</option>
        <PackageOptions />
      </SelectField>
      <div>
        <Checkbox
          label="Einladungen per E-Mail senden"
          hint="An aktive Kunden ohne Passwort. Das geht auch später: Importiere die Datei dafür noch einmal."
          {...toggle('invite')}
        />
        <Checkbox label="Die neuen Kunden haben ihr Willkommenspaket schon" {...toggle('welcomePackageSent')} />
      </div>
    </div>
  );
}

function Review({ chosen: { file, attempt }, onDone }: { chosen: Chosen; onDone: (report: ImportReport) => void }) {
  const [options, setOptions] = useState<ImportOptions>({});
  const query = useQuery({
    queryKey: [previewImport.path, attempt, options],
    queryFn: () => api(previewImport, { input: options, file }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  const confirm = useAction(async () => {
    const report = await api(importCustomers, { input: options, file });
    if (report.imported) onDone(report);
    else await query.refetch();
  });

  if (query.isError && !isOutage(query.error))
    return (
      <div role="alert">
        <Notice tone="warning">{messageOf(query.error)}</Notice>
      </div>
    );
  return (
    <Loaded query={query}>
      {(report) => {
        const { created, updated, invited, errors, warnings } = report.counts;
        const hasWork = created + updated + invited > 0;
        return (
          <>
            {report.columns.length > 0 && <Columns report={report} options={options} onChange={setOptions} />}
            <Section
              title="3. Ansehen und übernehmen"
              aside={errors === 0 && <span role="status">{summaryOf(report.counts)}</span>}
            >
              <div className="flex flex-col gap-5">
                <Findings
                  blocking
                  count={errors}
                  findings={report.errors}
                  title={`${counted(errors, 'Fehler', 'Fehler')}. Bitte korrigiere die Spalten oder die Datei, vorher übernehmen wir nichts.`}
                />
                <Findings
                  count={warnings}
                  findings={report.warnings}
                  title={counted(warnings, 'Hinweis', 'Hinweise')}
                />
                {errors === 0 && (
                  <>
                    <PreviewRows report={report} />
                    {created + updated === 0 && <NoRows>Alle in dieser Datei sind schon genau so eingetragen.</NoRows>}
                    <Choices options={options} onChange={setOptions} />
                    <FormActions>
                      <Button
                        variant="filled"
                        disabled={!hasWork || query.isPlaceholderData}
                        pending={confirm.pending}
                        onClick={confirm.run}
                      >
                        Jetzt importieren
                      </Button>
                      <p className="text-sm text-muted">
                        {invited > 0
                          ? `Dabei ${invited === 1 ? 'geht' : 'gehen'} ${counted(invited, 'Einladung', 'Einladungen')} raus.`
                          : 'Dabei geht keine E-Mail raus.'}
                      </p>
                    </FormActions>
                  </>
                )}
              </div>
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}

function Done({ report: { counts }, onAgain }: { report: ImportReport; onAgain: () => void }) {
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
      {summaryOf(counts)}.{' '}
      {counts.invited > 0
        ? `${counted(counts.invited, 'Einladung ist', 'Einladungen sind')} unterwegs.`
        : 'Es wurde niemand eingeladen.'}
    </EmptyState>
  );
}

export function CustomerImport() {
  const [chosen, setChosen] = useState<Chosen>();
  const [done, setDone] = useState<ImportReport>();

  const choose = useAction(async (picked: File) => {
    if (picked.size > limits.importBytes) throw new ApiError('table-too-large');
    // A copy, because the browser refuses a file that she has saved anew since choosing it.
    setChosen({ file: new File([await picked.arrayBuffer()], picked.name), attempt: Date.now() });
  });

  function finish(report: ImportReport): void {
    setChosen(undefined);
    setDone(report);
    queryClient.removeQueries({ type: 'inactive' });
    scrollTo(0, 0);
  }

  if (done) return <Done report={done} onAgain={() => setDone(undefined)} />;
  return (
    <>
      <Section title="1. Datei wählen">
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
              'Zieh eine Excel- oder CSV-Datei hierher. Nötig ist nur eine Spalte mit E-Mail-Adressen. Name, Telefon, Anschrift, Paket, Status, Start, Ende und „Erledigt bis Modul“ übernehmen wir gern mit.'}
          </p>
          <FileButton
            variant={chosen ? 'outlined' : 'filled'}
            accept=".csv,.xlsx,.tsv,.txt"
            onFiles={([picked]) => choose.run(picked)}
          >
            {chosen ? 'Datei neu wählen' : 'Datei wählen'}
          </FileButton>
        </div>
      </Section>
      {chosen && <Review key={chosen.attempt} chosen={chosen} onDone={finish} />}
    </>
  );
}
