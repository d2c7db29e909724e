import { routes } from '../../common/paths';
import { ChangePasswordForm } from '../features/accounts/auth/change-password-form';
import { texts } from '../lib/texts';
import { privatePlace } from '../lib/viewing';
import { Page } from '../ui/page';

export default function ChangePassword() {
  return (
    <Page
      title={texts.changePassword}
      lead="Auf deinen anderen Geräten meldest du dich danach neu an."
      back={{ to: routes.profile, label: texts.profile }}
      narrow
    >
      {privatePlace('security') ?? <ChangePasswordForm />}
    </Page>
  );
}
