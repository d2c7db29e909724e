import { useState } from 'react';
import type { Pack } from '../../../../contracts/content/content';
import { copyPackage, deletePackage, type Programme } from '../../../../contracts/content/programmes';
import { api } from '../../../lib/api';
import { moduleCount, packageTitle } from '../../../lib/titles';
import { BinHint } from '../editor/bin';
import { deleteContent, editPackage, saveContent } from '../editor/edits';
import { LifecycleButtons, LifecyclePopup, type LifecycleStep, type Managed } from './lifecycle';

interface PackageLifecycleProps {
  pack: Pack;
  programme: Programme;
  /** Opens the copy, or the programme once the package has gone. */
  onSelect: (pack?: Pack) => void;
}

export function PackageLifecycle({ pack, programme, onSelect }: PackageLifecycleProps) {
  const [step, setStep] = useState<LifecycleStep>();
  const params = { id: pack.id };
  const onlyHere = pack.modules.filter(({ packages = [] }) => packages.length === 1).length;
  const setArchived = (archived: boolean) =>
    editPackage(pack, { archived }, archived ? 'Das Paket ist archiviert' : 'Das Paket ist zurück');

  const item: Managed = {
    noun: 'Paket',
    name: packageTitle(pack),
    archived: pack.archived,
    setArchived: programme.archived ? undefined : setArchived,
    copy: (name) => saveContent(api(copyPackage, { params, input: { name } }), 'Die Kopie ist angelegt').then(onSelect),
    whatIsCopied:
      'Die Kopie hat dieselben Module und ist zunächst inaktiv. Calls, Community, Handynummer und den Kauflink trägst du dort selbst ein.',
    remove: () => deleteContent(api(deletePackage, { params }), 'Das Paket ist gelöscht').then(() => onSelect()),
    whatIsDeleted: onlyHere > 0 && (
      <>
        <p className="text-sm text-muted">
          Damit löschst du auch, was es nur in diesem Paket gibt: {moduleCount(onlyHere)} samt Videos.
        </p>
        <BinHint />
      </>
    ),
  };
  return (
    <div className="mt-4">
      <LifecycleButtons item={item} onStep={setStep} />
      {step && <LifecyclePopup step={step} item={item} onClose={() => setStep(undefined)} />}
    </div>
  );
}
