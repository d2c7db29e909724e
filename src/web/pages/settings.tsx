import { useSearchParams } from 'react-router';
import { getMailSettings } from '../../contracts/messaging/mail';
import { getSettings } from '../../contracts/site/settings';
import { WelcomeSection } from '../features/content/covers/welcome-section';
import { FilesPanel } from '../features/content/editor/files-panel';
import { BuyersSection } from '../features/office/privacy/buyers-section';
import { SalesPanel } from '../features/sales/sales-panel';
import { CheckupPanel } from '../features/operations/checkup-panel';
import { OffsitePanel } from '../features/operations/offsite/offsite-panel';
import { CoachForm } from '../features/site/settings/coach-form';
import { CoachingForm } from '../features/site/settings/coaching-form';
import { LinksForm } from '../features/site/settings/links-form';
import { LoginSettingsForm } from '../features/site/settings/login-settings-form';
import { LookForm } from '../features/site/settings/look-form';
import { MailForm } from '../features/site/settings/mail-form';
import { TextsForm } from '../features/site/settings/texts-form';
import { WordingPanel } from '../features/site/wording/wording-panel';
import { useCall } from '../lib/queries';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { MailNotice } from '../features/office/overview/mail-notice';
import { OperatorForm } from '../features/site/settings/operator-form';
import { SignupPagesSection } from '../features/connections/signup/pages-section';
import { KeysSection } from '../features/connections/keys/keys-section';
import { WebhooksSection } from '../features/connections/webhooks/webhooks-section';

export default function Settings() {
  const [params, setParams] = useSearchParams();
  const settings = useCall(getSettings, undefined, { gcTime: 0 });
  const mail = useCall(getMailSettings, undefined, { gcTime: 0 });

  const tabs = [
    {
      id: 'texte',
      title: 'Texte',
      content: <Loaded query={settings}>{(data) => <TextsForm settings={data} />}</Loaded>,
    },
    {
      id: 'links',
      title: 'Links',
      content: <Loaded query={settings}>{(data) => <LinksForm settings={data} />}</Loaded>,
    },
    {
      id: 'begleitung',
      title: 'Begleitung',
      content: (
        <div className="flex flex-col gap-5">
          <MailNotice />
          <Loaded query={settings}>{(data) => <CoachingForm settings={data} />}</Loaded>
        </div>
      ),
    },
    {
      id: 'aussehen',
      title: 'Aussehen',
      content: <Loaded query={settings}>{(data) => <LookForm settings={data} />}</Loaded>,
    },
    {
      id: 'ueber-dich',
      title: 'Über dich',
      content: (
        <div className="flex flex-col gap-5">
          <Loaded query={settings}>{(data) => <CoachForm settings={data} />}</Loaded>
          {params.get('bereich') === 'ueber-dich' && <WelcomeSection />}
        </div>
      ),
    },
    { id: 'wortlaut', title: 'Wortlaut', content: <WordingPanel /> },
    { id: 'mail', title: 'E-Mail', content: <Loaded query={mail}>{(data) => <MailForm mail={data} />}</Loaded> },
    { id: 'verkauf', title: 'Verkauf', content: <SalesPanel buyers={<BuyersSection />} /> },
    {
      id: 'verbindungen',
      title: 'Verbindungen',
      content: params.get('bereich') === 'verbindungen' && (
        <div className="flex flex-col gap-5">
          <SignupPagesSection mailNotice={<MailNotice />} />
          <KeysSection />
          <WebhooksSection />
        </div>
      ),
    },
    { id: 'dateien', title: 'Dateien', content: <FilesPanel /> },
    {
      id: 'anmeldung',
      title: 'Anmeldung',
      content: <Loaded query={settings}>{(data) => <LoginSettingsForm settings={data} />}</Loaded>,
    },
    { id: 'sicherung', title: 'Sicherung', content: <OffsitePanel /> },
    // The checks connect to the mail server, so they run only while their tab is selected.
    {
      id: 'zustand',
      title: 'Zustand',
      content: params.get('bereich') === 'zustand' && (
        <div className="flex flex-col gap-5">
          <CheckupPanel />
          <Loaded query={settings}>{(data) => <OperatorForm settings={data} />}</Loaded>
        </div>
      ),
    },
  ];
  return (
    <Page title="Einstellungen">
      <Tabs
        label="Bereiche"
        tabs={tabs.map((tab) => ({ ...tab, content: <div className="max-w-3xl">{tab.content}</div> }))}
        selected={tabs.find(({ id }) => id === params.get('bereich'))?.id ?? 'texte'}
        onSelect={(bereich) => setParams({ bereich }, { replace: true })}
      />
    </Page>
  );
}
