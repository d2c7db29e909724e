import { Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { deleteModule, getModule, updateModule } from '../../../../contracts/content/catalog';
import type { Module, Pack } from '../../../../contracts/content/content';
import { api } from '../../../lib/api';
import { lessonCount } from '../../../lib/lessons';
import { moduleTitle, packageTitle } from '../../../lib/titles';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { deleteContent, saveContent } from './edits';
import { packageNames, packagesOf } from './sharing';
import { BinHint } from './bin';

export function ModuleOptions({ module, packages }: { module: Module; packages: Pack[] }) {
  const [deleting, setDeleting] = useState(false);
  const params = { id: module.id };
  const chosen = module.packages ?? [];
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());

  /** The call takes the whole list. Each tick reads it anew and waits its turn, so that it undoes no other tick. */
  function include(packageId: number, included: boolean): Promise<unknown> {
    async function save(): Promise<Module> {
      const others = (await api(getModule, { params })).packages?.filter((id) => id !== packageId) ?? [];
      return saveContent(
        api(updateModule, { params, input: { packages: included ? [...others, packageId] : others } }),
      );
    }
    return (lastSave.current = lastSave.current.then(save, save));
  }

  return (
    <div className="mt-2 border-t border-hairline pt-4">
      <fieldset hidden={module.bonus}>
        <legend className="font-serif text-lg font-medium">Enthalten in</legend>
        {packages.map((pack) => {
          const isLast = chosen.length === 1 && chosen[0] === pack.id;
          return (
            <SavingCheckbox
              key={pack.id}
              label={packageTitle(pack)}
              hint={isLast && 'Ein Modul gehört zu mindestens einem Paket.'}
              checked={chosen.includes(pack.id)}
              disabled={isLast}
              onSave={(included) => include(pack.id, included)}
            />
          );
        })}
      </fieldset>
      <Button variant="danger" icon={Trash2} className="mt-2 -mb-2 -ml-3.5" onClick={() => setDeleting(true)}>
        Modul löschen
      </Button>
      {deleting && (
        <Confirmation
          title="Modul löschen?"
          onConfirm={() => deleteContent(api(deleteModule, { params }), 'Das Modul ist gelöscht')}
          onClose={() => setDeleting(false)}
        >
          <p>
            Möchtest du „{moduleTitle(module)}“ wirklich{' '}
            {!module.bonus && `aus ${packageNames(packagesOf(module, packages))} `}löschen?
          </p>
          {module.videos.length > 0 && (
            <p className="text-sm text-muted">Damit löschst du auch {lessonCount(module.videos)}.</p>
          )}
          {(module.videos.length > 0 || module.hasIntroduction) && <BinHint />}
        </Confirmation>
      )}
    </div>
  );
}
