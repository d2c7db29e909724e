import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { nameOfPackage } from '../../../common/package-name';
import { listPackages } from '../../../contracts/content/catalog';
import type { Input } from '../../../contracts/contract';
import {
  deleteProduct,
  listWaitingOrders,
  providerNames,
  providers,
  saveProduct,
  type Provider,
  type SalesSettings,
} from '../../../contracts/sales/purchases';
import { getSettings, saveSettings } from '../../../contracts/site/settings';
import { useAction } from '../../lib/actions';
import { api } from '../../lib/api';
import { useCallForm } from '../../lib/forms';
import { cachedAnswer, useCall } from '../../lib/queries';
import { saveChange } from '../../lib/saving';
import { salesCalls, settingsCalls } from '../../lib/stale';
import { Button, IconButton } from '../../ui/button';
import { Select, SelectField, TextField, verbatim } from '../../ui/field';
import { FormPopup } from '../../ui/form-popup';
import { Notice } from '../../ui/notice';
import { PackageOptions } from '../../ui/package-options';
import { Rows } from '../../ui/rows';
import { SavingCheckbox } from '../../ui/saving-checkbox';
import { Section } from '../../ui/section';
import { Loaded } from '../../ui/states';
import { ApplyWaitingPopup, type WaitingForPackage } from './apply-waiting-popup';
import { isOfProduct, NOT_OURS, packageFromOption } from './order-words';
import { ProductGroup } from './product-group';

type Product = SalesSettings['products'][number];
type Mapping = Input<typeof saveProduct>;

const idHints: Record<Provider, string> = {
  digistore24: 'Die Nummer des Produkts bei Digistore24, etwa 123456.',
  stripe: 'Die ID des Zahlungslinks bei Stripe. Sie beginnt mit plink_.',
};

interface ProductFormProps {
  initial: Mapping;
  onSave: (mapping: Mapping) => Promise<void>;
  onClose: () => void;
}

function ProductForm({ initial, onSave, onClose }: ProductFormProps) {
  const product = useCallForm<Mapping>({
    schema: saveProduct.input,
    defaultValues: initial,
    send: onSave,
  });
  const provider = useWatch({ control: product.form.control, name: 'provider' });
  return (
    <FormPopup title="Produkt zuordnen" form={product} onClose={onClose}>
      <SelectField label="Anbieter" {...product.field('provider')}>
        {providers.map((each) => (
          <option key={each} value={each}>
            {providerNames[each]}
          </option>
        ))}
      </SelectField>
      <TextField label="Produkt-ID" hint={idHints[provider]} {...verbatim} {...product.field('productId')} />
      <SelectField label="Schaltet frei" {...product.field('package')}>
        <PackageOptions />
      </SelectField>
    </FormPopup>
  );
}

function ProductRow({ product, onSave }: { product: Product; onSave: ProductFormProps['onSave'] }) {
  const change = useAction((value: string) =>
    onSave({ ...product, package: packageFromOption(value), group: undefined }),
  );
  const pack = useCall(listPackages, undefined, { silent: true }).data?.[product.package ?? ''];
  const remove = useAction(() =>
    saveChange(api(deleteProduct, { params: product }), salesCalls, 'Die Zuordnung ist entfernt'),
  );
  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-40">
        <p className="truncate font-semibold">{product.productId}</p>{' '}
        <p className="text-sm text-muted">{providerNames[product.provider]}</p>
      </div>
      <div className="flex min-w-0 gap-1">
        <Select
          aria-label={`Paket für ${product.productId}`}
          value={product.package ?? NOT_OURS}
          onChange={({ target }) => change.run(target.value)}
        >
          <PackageOptions chosen={product.package} />
          <option value={NOT_OURS}>Gehört nicht zur Academy</option>
        </Select>
        <IconButton icon={Trash2} label={`Zuordnung von ${product.productId} entfernen`} onClick={remove.run} />
      </div>
      <ProductGroup product={product} />
      {pack?.archived && (
        <Notice tone="warning" className="w-full">
          Dieses Paket ist archiviert. Wer das Produkt kauft, bekommt es trotzdem. Wähle ein anderes Paket, oder nimm
          das Produkt bei {providerNames[product.provider]} aus dem Verkauf.
        </Notice>
      )}
    </li>
  );
}

export function ProductsSection({ sales }: { sales: SalesSettings }) {
  const [adding, setAdding] = useState(false);
  const [waiting, setWaiting] = useState<WaitingForPackage>();
  const settings = useCall(getSettings);
  const packages = useCall(listPackages, undefined, { silent: true });
  // On screen, it is refetched with each mapping that is saved.
  useCall(listWaitingOrders, undefined, { silent: true });

  async function save(mapping: Mapping): Promise<void> {
    await saveChange(api(saveProduct, { input: mapping }), salesCalls);
    setAdding(false);
    const label = mapping.package;
    // One with an address problem needs the form under "Anfragen".
    const orders = cachedAnswer(listWaitingOrders)?.filter(
      (order) => isOfProduct(order, mapping) && !order.addressProblem,
    );
    if (label && orders?.length)
      setWaiting({ orders, label, packageName: nameOfPackage(packages.data?.[label] ?? { label }) });
  }

  return (
    <Section title="Produkte und Pakete" lead="Ein Kauf, dessen Produkt hier fehlt, wartet unter „Anfragen“ auf dich.">
      {sales.products.length > 0 && (
        <Rows aria-label="Produkte" className="mb-2">
          {sales.products.map((product) => (
            <ProductRow key={product.id} product={product} onSave={save} />
          ))}
        </Rows>
      )}
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Produkt zuordnen
      </Button>
      <Loaded query={settings} placeholder={null}>
        {(data) => (
          <SavingCheckbox
            label="Testkäufe schalten frei"
            hint="Nur zum Ausprobieren: Bei einem Testkauf fließt kein Geld."
            className="mt-4 border-t border-hairline pt-2"
            checked={data.allowTestPurchases}
            onSave={(allowTestPurchases) =>
              saveChange(api(saveSettings, { input: { allowTestPurchases } }), settingsCalls)
            }
          />
        )}
      </Loaded>
      {adding && (
        <Loaded query={packages} placeholder={null}>
          {(all) => (
            <ProductForm
              initial={{
                provider: sales.providers.find(({ hasSecret }) => hasSecret)?.provider ?? providers[0],
                productId: '',
                package: Object.values(all).find(({ archived }) => !archived)?.label ?? '',
              }}
              onSave={save}
              onClose={() => setAdding(false)}
            />
          )}
        </Loaded>
      )}
      {waiting && <ApplyWaitingPopup {...waiting} onClose={() => setWaiting(undefined)} />}
    </Section>
  );
}
