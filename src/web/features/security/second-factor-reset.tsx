import { useState } from 'react';
import { resetSecondFactors } from '../../../contracts/security';
import { api } from '../../lib/api';
import { savedEverywhere } from '../../lib/saving';
import { Button } from '../../ui/button';
import { Confirmation } from '../../ui/confirmation';
import { Section } from '../../ui/page';

export function SecondFactorReset({ id }: { id: number }) {
  const [asking, setAsking] = useState(false);
  return (
    <Section
      title="Handy verloren?"
      lead="Du kannst die Einmalcodes und Passkeys dieses Kontos entfernen und es auf allen Geräten abmelden. Danach reicht wieder das Passwort."
    >
      <Button className="max-sm:w-full" onClick={() => setAsking(true)}>
        Anmeldung zurücksetzen
      </Button>
      {asking && (
        <Confirmation
          title="Anmeldung zurücksetzen?"
          onConfirm={() =>
            savedEverywhere(api(resetSecondFactors, { params: { id } }), 'Die Anmeldung ist zurückgesetzt')
          }
          onClose={() => setAsking(false)}
        >
          <p>Vergewissere dich vorher, dass wirklich diese Person darum bittet, am besten am Telefon.</p>
        </Confirmation>
      )}
    </Section>
  );
}
