import { KeyRound } from 'lucide-react';
import { routes } from '../../contracts/paths';
import { texts } from '../../contracts/texts';
import { ProfileForm } from '../features/profile/profile-form';
import { isAdministrator, useUser } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Tabs } from '../ui/tabs';

const changePassword = (
  <ButtonLink to={routes.changePassword} icon={KeyRound}>
    {texts.changePassword}
  </ButtonLink>
);

export default function Profile() {
  const user = useUser();
  // Newer details from the server start the form afresh.
  const form = <ProfileForm key={[user.firstname, user.lastname, user.phone, user.email].join('\n')} />;
  return (
    <Page
      title={texts.profile}
      lead={`${user.username} · ${isAdministrator(user) ? 'Administrator' : texts.customerRole}`}
      actions={changePassword}
      narrow
    >
      <Tabs
        label={texts.profile}
        selected="information"
        tabs={[{ id: 'information', title: texts.myInformation, content: form }]}
      />
    </Page>
  );
}
