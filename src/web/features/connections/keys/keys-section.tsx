import { Plus } from 'lucide-react';
import { useState } from 'react';
import { createApiKey, listApiKeys, revokeApiKey, type ShownApiKey } from '../../../../contracts/connections/api-keys';
import { enrolByKey } from '../../../../contracts/connections/connect';
import { urlOf } from '../../../../contracts/contract';
import { api } from '../../../lib/api';
import { formatMoment } from '../../../lib/formats';
import { useCallForm } from '../../../lib/forms';
import { refetch, useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { Button } from '../../../ui/button';
import { Confirmation } from '../../../ui/confirmation';
import { CopyField } from '../../../ui/copy-field';
import { TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { Popup } from '../../../ui/modal';
import { Notice } from '../../../ui/notice';
import { Rows } from '../../../ui/rows';
import { Section } from '../../../ui/section';
import { Loaded, Skeleton } from '../../../ui/states';

function NewKey({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState<string>();
  const naming = useCallForm({
    schema: createApiKey.input,
    defaultValues: { name: '' },
    async send(input) {
      // A key whose answer was lost shows in the list, where she can revoke it.
      setKey((await api(createApiKey, { input }).finally(() => void refetch(listApiKeys))).key);
    },
  });
  if (!key)
    return (
      <FormPopup title="Neuer API-Schlüssel" submitLabel="Schlüssel anlegen" form={naming} onClose={onClose}>
        <TextField label="Name" hint="Wofür ist er? Etwa „Zapier, mein Shop“." {...naming.field('name')} />
      </FormPopup>
    );
  return (
    <Popup title="Dein API-Schlüssel" closesOnlyByButton onClose={onClose}>
      <div className="flex flex-col gap-5">
        <Notice tone="warning">Du siehst ihn nur dieses eine Mal. Behandle ihn wie ein Passwort.</Notice>
        <CopyField label="Schlüssel" value={key} copied="Der Schlüssel ist kopiert" />
        <CopyField
          label="Adresse zum Eintragen von Kunden"
          hint="Wie du beides in Zapier, Make oder n8n einträgst, steht im Handbuch."
          value={location.origin + urlOf(enrolByKey)}
        />
        <Button variant="filled" onClick={onClose}>
          Ich habe ihn kopiert
        </Button>
      </div>
    </Popup>
  );
}

export function KeysSection() {
  const query = useCall(listApiKeys, undefined, { gcTime: 0 });
  const [isAdding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<ShownApiKey>();
  const revoke = (params: ShownApiKey) =>
    saveChange(api(revokeApiKey, { params }), [listApiKeys], 'Der Schlüssel ist widerrufen');

  return (
    <Section
      title="API-Schlüssel"
      lead="Damit trägt ein anderer Shop über Zapier, Make oder n8n Kunden bei dir ein. Ein Schlüssel kann nur Kunden finden, anlegen und ihnen ein Paket geben."
    >
      <Loaded query={query} placeholder={<Skeleton className="mb-2 h-12" />}>
        {(keys) =>
          keys.length > 0 && (
            <Rows aria-label="API-Schlüssel" className="mb-2">
              {keys.map((key) => (
                <li key={key.id} className="flex flex-wrap items-center gap-2 py-3">
                  <div className="min-w-0 flex-1 basis-48">
                    <p className="font-semibold wrap-anywhere">{key.name}</p>{' '}
                    <p className="text-sm text-muted">
                      Endet auf {key.ending} ·{' '}
                      {key.lastUsedAt ? `Zuletzt benutzt: ${formatMoment(key.lastUsedAt)}` : 'Noch nie benutzt'}
                    </p>
                  </div>
                  <Button variant="danger" aria-label={`Widerrufen: ${key.name}`} onClick={() => setRevoking(key)}>
                    Widerrufen
                  </Button>
                </li>
              ))}
            </Rows>
          )
        }
      </Loaded>
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Neuer Schlüssel
      </Button>
      {isAdding && <NewKey onClose={() => setAdding(false)} />}
      {revoking && (
        <Confirmation
          title="Schlüssel widerrufen?"
          onConfirm={() => revoke(revoking)}
          onClose={() => setRevoking(undefined)}
        >
          <p>„{revoking.name}“ gilt dann sofort nicht mehr. Die Kunden, die damit eingetragen wurden, bleiben.</p>
        </Confirmation>
      )}
    </Section>
  );
}
