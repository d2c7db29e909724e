import { Download } from 'lucide-react';
import { workbookPdf } from '../../../../contracts/learning/workbook';
import { useAction } from '../../../lib/actions';
import { fetchFile } from '../../../lib/api';
import { saveFile } from '../../../lib/save-file';
import { useUser } from '../../../lib/session';
import { toast } from '../../../lib/toasts';
import { isViewing } from '../../../lib/viewing';
import { Button } from '../../../ui/button';
import { entriesOf } from '../outbox/entries';
import { textOf } from '../outbox/shapes';
import { turnsOutToWait } from '../outbox/sending';

/** The server draws the PDF, so what she has just saved must arrive there first. */
export function PdfButton() {
  const { id } = useUser();
  const download = useAction(async () => {
    const writings = entriesOf(id).filter((entry) => textOf(entry) !== undefined);
    const isIncomplete = (await Promise.all(writings.map(turnsOutToWait))).includes(true);
    saveFile(await fetchFile(workbookPdf));
    if (isIncomplete) toast.notice('Was du noch nicht gespeichert oder gesendet hast, fehlt in diesem PDF.');
    else toast.success('Dein Workbook ist heruntergeladen');
  });
  return (
    <Button icon={Download} disabled={isViewing} pending={download.pending} onClick={download.run}>
      Als PDF
    </Button>
  );
}
