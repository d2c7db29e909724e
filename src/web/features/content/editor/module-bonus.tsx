import { Gift } from 'lucide-react';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import { Link } from 'react-router';
import { audienceNames } from '../../../../common/audience-names';
import { fullName } from '../../../../common/german';
import { pathToCustomerIn } from '../../../../common/paths';
import type { Module, Pack } from '../../../../contracts/content/content';
import { endBonus, getBonus, saveBonus } from '../../../../contracts/learning/bonus';
import type { Audience } from '../../../../contracts/membership/audience';
import { api } from '../../../lib/api';
import { useAudienceChoices } from '../../../lib/audiences';
import { formatList } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { useCall } from '../../../lib/queries';
import { moduleTitle } from '../../../lib/titles';
import { AudiencePicker } from '../../../ui/audience-picker';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { FormPopup } from '../../../ui/form-popup';
import { Loaded, Skeleton } from '../../../ui/states';
import { EditorSection } from './editor-section';
import { saveContent } from './edits';
import { packageNames, packagesOf } from './sharing';

function BonusForm({ module, audience, onClose }: { module: Module; audience: Audience; onClose: () => void }) {
  const { form, ...status } = useCallForm({
    schema: saveBonus.input,
    defaultValues: { audience },
    async send(input) {
      await saveContent(api(saveBonus, { params: { id: module.id }, input }));
      onClose();
    },
  });
  const { field } = useController({ control: form.control, name: 'audience' });
  return (
    <FormPopup
      title={`Bonus: ${moduleTitle(module)}`}
      lead="Wer es bekommt, kann sofort alle seine Videos ansehen. Es zählt nicht zur Reihenfolge und nicht zu den Prozent."
      form={status}
      onClose={onClose}
    >
      <AudiencePicker legend="Wer bekommt es?" value={field.value} onChange={field.onChange} />
      <p className="text-sm text-muted">
        Einzelnen Kunden gibst du es auf ihrer Seite. Dafür braucht es hier keinen Haken.
      </p>
    </FormPopup>
  );
}

function Recipients({ module, packages }: { module: Module; packages: Pack[] }) {
  const [open, setOpen] = useState<'audience' | 'end'>();
  const close = () => setOpen(undefined);
  const params = { id: module.id };
  const { choices } = useAudienceChoices();
  return (
    <Loaded query={useCall(getBonus, params)} placeholder={<Skeleton className="h-24" />}>
      {(bonus) =>
        bonus && (
          <>
            <p className="text-compact">
              {choices && `Für ${formatList(audienceNames(choices, bonus.audience)) || 'einzelne Kunden'}.`}
            </p>
            {bonus.people.length > 0 && (
              <ul aria-label="Persönlich bekommen" className="mt-1 flex flex-wrap items-center gap-x-3 text-compact">
                <li className="text-muted">Persönlich bekommen:</li>
                {bonus.people.map((person) => (
                  <li key={person.id}>
                    <Link
                      to={pathToCustomerIn(person.id, undefined, 'fortschritt')}
                      className="inline-block py-1 text-link underline"
                    >
                      {fullName(person) || person.email}
                    </Link>
                  </li>
                ))}
              </ul>
            )}
            <div className="mt-3 flex flex-wrap gap-2">
              <Button icon={Gift} onClick={() => setOpen('audience')}>
                Empfänger ändern
              </Button>
              <Button variant="quiet" onClick={() => setOpen('end')}>
                Kein Bonus mehr
              </Button>
            </div>
            {open === 'audience' && <BonusForm module={module} audience={bonus.audience} onClose={close} />}
            {open === 'end' && (
              <Confirmation
                title="Zurück in die Reihenfolge?"
                onConfirm={() => saveContent(api(endBonus, { params }))}
                onClose={close}
              >
                <p>
                  „{moduleTitle(module)}“ steht dann wieder an seinem Platz in{' '}
                  {packageNames(packagesOf(module, packages))} und zählt zu den Prozent. Wer ein anderes Paket hat,
                  sieht es nicht mehr.
                </p>
              </Confirmation>
            )}
          </>
        )
      }
    </Loaded>
  );
}

/** Whom a bonus module is for, in a sentence. */
export function BonusAudience({ module }: { module: Module }) {
  const { choices } = useAudienceChoices();
  const bonus = useCall(getBonus, { id: module.id }, { silent: true }).data;
  return (
    <p className="min-h-lh text-sm text-muted">
      {bonus && choices && `Für ${formatList(audienceNames(choices, bonus.audience)) || 'einzelne Kunden'}`}
    </p>
  );
}

export function ModuleBonus({ module, packages }: { module: Module; packages: Pack[] }) {
  const [marking, setMarking] = useState(false);
  // Its packages are ticked at first, so that nobody loses it unless the coach says so.
  const holders = { programmes: [], packages: module.packages ?? [], groups: [] };
  return (
    <EditorSection title="Bonus">
      {module.bonus ? (
        <Recipients module={module} packages={packages} />
      ) : (
        <Button icon={Gift} onClick={() => setMarking(true)}>
          Zum Bonusmodul machen
        </Button>
      )}
      {marking && <BonusForm module={module} audience={holders} onClose={() => setMarking(false)} />}
    </EditorSection>
  );
}
