import { useWatch } from 'react-hook-form';
import { nameOfPackage } from '../../../../common/package-name';
import type { Programme } from '../../../../contracts/content/programmes';
import { ChoiceCards } from '../../../ui/choice-cards';
import { SelectField, TextArea, TextField, verbatim } from '../../../ui/field';
import type { EndingForm } from './use-ending-form';

const OFFERS = [
  { value: 'larger', title: 'Das nächstgrößere Paket', text: 'Aus demselben Programm, wenn es eines gibt.' },
  { value: 'package', title: 'Ein bestimmtes Paket', text: 'Auch aus einem anderen Programm.' },
  { value: 'link', title: 'Ein Link', text: 'Etwa zu einem Retreat oder Gespräch.' },
  { value: 'none', title: 'Kein Angebot', text: 'Die Seite endet mit der Rückmeldung.' },
];

export function OfferFields({ ending: { form, field }, programmes }: { ending: EndingForm; programmes: Programme[] }) {
  const [offer, chosenId] = useWatch({ control: form.control, name: ['offer', 'offerPackage'] });
  const { offerTitle, offerUrl, offerText } = form.formState.errors;
  const choices = programmes.flatMap(({ name, packages }) =>
    packages
      .filter(({ id, active }) => active || String(id) === chosenId)
      .map((pack) => ({ ...pack, title: nameOfPackage(pack) + (programmes.length > 1 ? ` (${name})` : '') })),
  );
  const chosen = choices.find(({ id }) => String(id) === chosenId);

  function packageHint(): string | undefined {
    if (!chosen) return undefined;
    if (!chosen.active) return 'Dieses Paket wird gerade nicht angeboten, deshalb sieht es niemand.';
    return chosen.checkoutUrl
      ? 'Der Knopf führt zum Kauflink des Pakets.'
      : 'Dieses Paket hat keinen Kauflink. Der Knopf führt deshalb zu einer Anfrage an dich.';
  }

  return (
    <div className="flex flex-col gap-5">
      <ChoiceCards legend="Was bietest du an?" choices={OFFERS} {...field('offer')} />
      {offer === 'package' && (
        <SelectField label="Paket" hint={packageHint()} {...field('offerPackage')}>
          <option value="">Bitte wählen</option>
          {choices.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
      )}
      {(offer === 'link' || offerTitle || offerUrl) && (
        <>
          <TextField label="Titel des Angebots" {...field('offerTitle')} />
          <TextField label="Link" inputMode="url" {...verbatim} {...field('offerUrl')} />
        </>
      )}
      {(offer !== 'none' || offerText) && (
        <TextArea label="Ein paar Worte dazu (optional)" rows={2} {...field('offerText')} />
      )}
    </div>
  );
}
