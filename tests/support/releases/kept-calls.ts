/**
 * The reading calls whose answers a new release keeps, each as "who METHOD path input". None may tell of the machine,
 * such as its free space or its programs.
 */
export function callsToKeep({ customer, lessons, finished }): string[] {
  const her = `customers/${customer.user.id}`;
  const reading = (...paths: string[]) => paths.map((path) => `GET ${path}`);
  const calls = {
    customer: [
      'POST user/refresh',
      'POST search {"query":"Satz"}',
      ...reading('site', 'home', 'notes', 'recordings', 'reminders', 'calendar-link', 'group-calls', 'workbook'),
      ...reading(...Object.values<any>(lessons).map(({ id }) => `videos/${id}`)),
      ...reading('videos/1/transcript', 'modules/1/attachments', 'modules/1/introduction', 'offline/modules/1'),
      ...reading(`videos/${lessons.exercise.id}/answers`, 'check-ins', 'user/workbook', 'journal'),
      ...reading('user/requests', 'user/threads/1', `programmes/${finished.id}/ending`, 'programmes/1/bookings'),
    ],
    admin: [
      'POST audit-log/search',
      'POST signups/search {"query":"ida@example.org"}',
      `POST ${her}/timeline`,
      ...reading('settings', 'settings/sales', 'settings/mail', 'wording/mails', 'welcome-video'),
      ...reading('programmes', 'paks', 'groups', 'bin', 'modules/25/bonus', 'admin/missing-files'),
      ...reading('user/getactiveusers', 'customers/2', her, `${her}/openings`, `${her}/finishes`, 'admin/today'),
      ...reading('payment-events', 'orders/waiting', 'signup-pages', 'api-keys', 'outgoing-webhooks'),
      ...reading('requests', 'threads', 'saved-replies', 'mails', 'scheduled-mailings'),
      ...reading('availability', 'slots', 'own-calendars', 'appointments/2027-03-09'),
      ...reading('insights/1/all/all', 'videos/1/viewing-curve'),
    ],
    assistant: reading(her, 'requests/1'),
    shop: ['POST connect/customers/search {"email":"sonja@example.org"}'],
  };
  return Object.entries(calls).flatMap(([who, own]) => own.map((call) => `${who} ${call}`));
}
