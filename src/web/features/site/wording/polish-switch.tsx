import type { ReactNode } from 'react';
import { getAcademyStatus } from '../../../../contracts/office/dashboard';
import { getSettings, saveSettings } from '../../../../contracts/site/settings';
import { getSite } from '../../../../contracts/site/site';
import { getTextWording } from '../../../../contracts/site/wording';
import { api } from '../../../lib/api';
import { saveChange } from '../../../lib/saving';
import { SavingCheckbox } from '../../../ui/saving-checkbox';

const save = (polishedGerman: boolean) =>
  saveChange(
    api(saveSettings, { input: { polishedGerman } }),
    [getSite, getSettings, getAcademyStatus, getTextWording],
    polishedGerman ? 'Deine Academy spricht jetzt geschliffenes Deutsch' : 'Es gelten wieder die ursprünglichen Texte',
  );

export function PolishSwitch({ isOn, hint }: { isOn: boolean; hint: ReactNode }) {
  return <SavingCheckbox label="Geschliffenes Deutsch verwenden" hint={hint} checked={isOn} onSave={save} />;
}
