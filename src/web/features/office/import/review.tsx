import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import {
  importCustomers,
  previewImport,
  type ImportOptions,
  type ImportReport,
} from '../../../../contracts/office/customer-files';
import { useAction } from '../../../lib/actions';
import { api } from '../../../lib/api';
import { isOutage } from '../../../lib/api-error';
import { counted, formatNumber } from '../../../lib/formats';
import { messageOf } from '../../../lib/messages';
import { Button } from '../../../ui/button';
import { FormActions } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { NoRows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded } from '../../../ui/states';
import { Columns } from './columns';
import { Findings } from './findings';
import { ImportOptionFields, OverrideChoice, SkippedRows } from './options';
import { NewCustomers } from './preview';
import { Updates } from './updates';
import { UnknownPackages } from './unknown-packages';

export interface ChosenFile {
  file: File;
  /** Distinguishes a corrected file from an earlier one of the same name. */
  attempt: number;
}

export const countsInWords = ({ created, updated, unchanged }: ImportReport['counts']) =>
  `${formatNumber(created)} neu · ${formatNumber(updated)} geändert · ${formatNumber(unchanged)} unverändert`;

function invitationsInWords({ counts: { invited }, mail }: ImportReport): string {
  if (invited === 0) return 'Dabei geht keine E-Mail raus.';
  const invitations = counted(invited, 'Einladung', 'Einladungen');
  if (mail.serverState === 'none') return `Für ${invitations} fehlt noch ein Mailserver. Ohne ihn geht nichts raus.`;
  if (mail.serverState === 'failing')
    return `Dein Mailserver nimmt zurzeit nichts an. Mit ${invitations} kann es dauern.`;
  return `Dabei ${invited === 1 ? 'geht' : 'gehen'} ${invitations} raus.`;
}

export function ImportReview({
  chosen: { file, attempt },
  onDone,
}: {
  chosen: ChosenFile;
  onDone: (report: ImportReport) => void;
}) {
  const [options, setOptions] = useState<ImportOptions>({ keepTerms: 'yes' });
  const skip = (row: number) =>
    setOptions({ ...options, skipRows: [...new Set(options.skipRows?.split(',')).add(String(row))].join() });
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
        const { created, updated, invited, errors, warnings, overrides } = report.counts;
        const hasWork = created + updated + invited > 0;
        return (
          <>
            {report.columns.length > 0 && <Columns report={report} options={options} onChange={setOptions} />}
            <Section
              title="3. Ansehen und übernehmen"
              aside={errors === 0 && <span role="status">{countsInWords(report.counts)}</span>}
            >
              <div className="flex flex-col gap-5">
                <UnknownPackages report={report} options={options} onChange={setOptions} />
                <Findings
                  blocking
                  count={errors}
                  findings={report.errors}
                  onSkip={skip}
                  title={`${counted(errors, 'Fehler', 'Fehler')}. Bitte korrigiere die Spalten oder die Datei, oder überspringe die Zeile. Erst dann kannst du importieren.`}
                />
                <Findings
                  count={warnings}
                  findings={report.warnings}
                  title={counted(warnings, 'Hinweis', 'Hinweise')}
                />
                <SkippedRows options={options} onChange={setOptions} />
                {errors === 0 && (
                  <>
                    <OverrideChoice options={options} onChange={setOptions} count={overrides} />
                    <Updates report={report} onSkip={skip} />
                    <NewCustomers report={report} />
                    {created + updated === 0 && (
                      <NoRows>
                        {overrides > 0 || options.skipRows
                          ? 'So ändert der Import nichts.'
                          : 'Alle in dieser Datei sind schon genau so eingetragen.'}
                      </NoRows>
                    )}
                    <ImportOptionFields options={options} onChange={setOptions} />
                    <FormActions>
                      <Button
                        variant="filled"
                        disabled={!hasWork || query.isPlaceholderData}
                        pending={confirm.pending}
                        onClick={confirm.run}
                      >
                        Jetzt importieren
                      </Button>
                      <p className="text-sm text-muted">{invitationsInWords(report)}</p>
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
