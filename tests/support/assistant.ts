import { addCustomer, type Member } from './client';

/** Adds the assistant Sina and logs her in. */
export const addAssistant = (admin: Member) =>
  addCustomer(admin, 'assistenz', { firstname: 'Sina', lastname: 'Probe', type: 'administrator', assistant: true });
