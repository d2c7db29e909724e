import type { Output } from '../../../../contracts/contract';
import { getBonus, giveBonus, listCustomerBonus } from '../../../../contracts/learning/bonus';
import { api } from '../../../lib/api';
import { useCall } from '../../../lib/queries';
import { saveChange } from '../../../lib/saving';
import { SavingCheckbox } from '../../../ui/saving-checkbox';
import { Section } from '../../../ui/section';

function hintOf({
  programmeName,
  given,
  inAudience,
  done,
  playable,
}: Output<typeof listCustomerBonus>[number]): string {
  const progress = (given || inAudience || done > 0) && playable > 0 && `${done} von ${playable} erledigt`;
  return [programmeName && `Aus „${programmeName}“`, inAudience && 'Schon im Zugang enthalten', progress]
    .filter(Boolean)
    .join(' · ');
}

/** On a customer's page. It appears once the academy has a bonus module. */
export function CustomerBonus({ id }: { id: number }) {
  const modules = useCall(listCustomerBonus, { id }, { gcTime: 0 }).data;
  if (!modules?.length) return null;
  return (
    <Section title="Bonusmodule" lead="Mit einem Haken schenkst du eines nur dieser Person.">
      {modules.map((module) => (
        <SavingCheckbox
          key={module.id}
          label={module.name}
          hint={hintOf(module)}
          checked={module.given || module.inAudience}
          disabled={module.inAudience && !module.given}
          onSave={(given) =>
            saveChange(api(giveBonus, { params: { id }, input: { module: module.id, given } }), [
              listCustomerBonus,
              getBonus,
            ])
          }
        />
      ))}
    </Section>
  );
}
