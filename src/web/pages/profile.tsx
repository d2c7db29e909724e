import { KeyRound, ShieldCheck } from 'lucide-react';
import { routes } from '../../common/paths';
import { OwnData } from '../features/office/privacy/data-sections';
import { ProfileForm } from '../features/learning/profile/profile-form';
import { ReminderChoices } from '../features/coaching/reminders/choices';
import { isAdministrator, useUser } from '../lib/session';
import { texts } from '../lib/texts';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Tabs } from '../ui/tabs';

export default function Profile() {
  const user = useUser();
  const actions = (
    <>
      <ButtonLink to={routes.changePassword} icon={KeyRound}>
        {texts.changePassword}
      </ButtonLink>
      <ButtonLink to={routes.security} icon={ShieldCheck}>
        Sicherheit
      </ButtonLink>
    </>
  );

  // The key resets the form when the server has newer details.
  const form = (
    <ProfileForm
      key={[user.firstname, user.lastname, user.phone, user.email, ...Object.values(user.address)].join('\n')}
    />
  );
  return (
    <Page
      title={texts.profile}
      lead={`${user.username} · ${user.assistant ? 'Assistenz' : isAdministrator(user) ? 'Administrator' : texts.customerRole}`}
      actions={actions}
      narrow
    >
      <Tabs
        label={texts.profile}
        selected="information"
        tabs={[{ id: 'information', title: texts.myInformation, content: form }]}
      />
      {!isAdministrator(user) && <ReminderChoices />}
      {!isAdministrator(user) && <OwnData />}
    </Page>
  );
}
