import { useState } from 'react';
import {
  listSignupOffers,
  saveSignupPage,
  signupWarningTexts,
  type SignupOffer,
} from '../../../../contracts/connections/signup-pages';
import type { Input } from '../../../../contracts/contract';
import { listAlerts } from '../../../../contracts/operations/alerts';
import { api } from '../../../lib/api';
import { useCallForm } from '../../../lib/forms';
import { refetch } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { Checkbox, SelectField, TextArea, TextField } from '../../../ui/field';
import { FormPopup } from '../../../ui/form-popup';
import { Notice } from '../../../ui/notice';

export const obstacleTexts: Record<NonNullable<SignupOffer['obstacle']>, string> = {
  sold: 'Dieses Paket verkaufst du über ein Produkt, deshalb kann es keine Anmeldeseite haben. Lege ein eigenes, kostenloses Paket an.',
  archived: 'Dieses Paket oder sein Programm ist archiviert.',
  inactive: 'Dieses Paket ist nicht aktiv. Das änderst du unter „Pakete“.',
};

export const savePage = (id: number, input: Input<typeof saveSignupPage>, message?: string) =>
  saveChange(api(saveSignupPage, { params: { id }, input }), [listSignupOffers, listAlerts], message);

const labelOf = ({ programmeName, packageName }: SignupOffer, all: SignupOffer[]) =>
  packageName.includes(programmeName) || all.every((each) => each.programmeName === programmeName)
    ? packageName
    : `${packageName} (${programmeName})`;

interface PageFormProps {
  /** The packages to choose from, or the one whose page is edited. */
  offers: SignupOffer[];
  onClose: () => void;
}

export function PageForm({ offers, onClose }: PageFormProps) {
  const harmless = offers.findLast(({ obstacle, warnings }) => !obstacle && warnings.length === 0);
  const [packageId, setPackageId] = useState((harmless ?? offers[0])?.packageId ?? 0);
  const { page, obstacle, warnings = [], packageName } = offers.find((each) => each.packageId === packageId) ?? {};
  // Her tick counts for the very warnings that she has seen.
  const warned = `${packageId} ${warnings.join()}`;
  const [acceptedFor, setAcceptedFor] = useState(page?.isOpen ? warned : '');
  const [isReminded, setReminded] = useState(false);
  const isAccepted = warnings.length === 0 || acceptedFor === warned;

  const texts = useCallForm({
    schema: saveSignupPage.input,
    defaultValues: { on: true, title: page?.title ?? '', text: page?.text ?? '' },
    async send({ title, text }) {
      setReminded(!isAccepted);
      if (!isAccepted && !obstacle) return;
      await savePage(packageId, { on: true, title, text, accepted: warnings }).catch(async (error: unknown) => {
        await refetch(listSignupOffers);
        throw error;
      });
      onClose();
    },
  });

  return (
    <FormPopup
      title={page ? 'Anmeldeseite bearbeiten' : 'Neue Anmeldeseite'}
      submitLabel={page?.isOpen ? 'Speichern' : 'Seite einschalten'}
      form={texts}
      onClose={onClose}
    >
      {!page && (
        <SelectField label="Paket" value={packageId} onChange={({ target }) => setPackageId(Number(target.value))}>
          {offers.map((each) => (
            <option key={each.packageId} value={each.packageId}>
              {labelOf(each, offers)}
            </option>
          ))}
        </SelectField>
      )}
      {obstacle && (
        <div role="alert">
          <Notice tone="warning">{obstacleTexts[obstacle]}</Notice>
        </div>
      )}
      {!obstacle && warnings.length > 0 && (
        <div>
          <Notice tone="warning">
            <strong>Achtung:</strong> Wer die Adresse der Seite kennt, bekommt damit gratis auch
            <ul className="mt-1 list-disc pl-5">
              {warnings.map((warning) => (
                <li key={warning}>{signupWarningTexts[warning]}</li>
              ))}
            </ul>
          </Notice>
          <Checkbox
            label="Ja, das sollen alle kostenlos bekommen"
            className="mt-1"
            error={isReminded && !isAccepted ? 'Bitte bestätige das, oder nimm ein Paket ohne diese Dinge.' : undefined}
            checked={isAccepted}
            onChange={({ target }) => setAcceptedFor(target.checked ? warned : '')}
          />
        </div>
      )}
      <TextField label="Überschrift" placeholder={packageName} {...texts.field('title')} />
      <TextArea label="Deine Einladung" hint="Zwei, drei Sätze: Was erwartet sie?" rows={4} {...texts.field('text')} />
    </FormPopup>
  );
}
