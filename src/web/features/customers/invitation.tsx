import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { createInvitationLink, type Customer } from '../../../contracts/customers';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { toast } from '../../lib/toasts';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Section } from '../../ui/page';

export function Invitation({ customer }: { customer: Customer }) {
  const [link, setLink] = useState<string>();
  const copy = useAction(async () => {
    const shown = link ?? (await api(createInvitationLink, { params: { id: customer.id } })).link;
    setLink(shown);
    try {
      await navigator.clipboard.writeText(shown);
      toast.success('Der Einladungslink ist kopiert');
    } catch {
      // Without https, or in Safari after a call, the clipboard is shut.
      toast.success('Der Link steht im Feld zum Kopieren bereit');
    }
  });

  return (
    <Section
      title="Einladung offen"
      lead="Für dieses Konto gibt es noch kein Passwort. Falls die E-Mail nicht angekommen ist, kannst du den Link selbst weitergeben."
    >
      <div className="flex flex-col gap-4">
        {link && (
          <TextField
            label="Einladungslink"
            hint="Er gilt 7 Tage und nur einmal."
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
        <Button icon={Link2} pending={copy.pending} onClick={copy.run} className="sm:self-start">
          Einladungslink kopieren
        </Button>
      </div>
    </Section>
  );
}
