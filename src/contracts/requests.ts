import * as z from 'zod/mini';
import { packageTerms } from './catalog';
import { defineCall } from './contract';
import { message, nothing, packageLabel, requiredLine, requiredMessage } from './fields';

const sender = { firstname: requiredLine, lastname: requiredLine };

export const sendSupportMessage = defineCall({
  method: 'POST',
  path: 'user/support',
  access: 'user',
  summary: 'Send a message to support',
  input: z.object({ ...sender, theme: requiredLine, message: requiredMessage }),
  output: nothing,
});

export const listUpgrades = defineCall({
  method: 'GET',
  path: 'user/upgrades',
  access: 'user',
  summary: 'The terms of the larger packages that the caller may ask for',
  output: z.array(packageTerms),
});

export const requestUpgrade = defineCall({
  method: 'POST',
  path: 'user/changepackage',
  access: 'user',
  summary: 'Ask for a larger package. Only an administrator changes it',
  input: z.object({ ...sender, package: packageLabel, message: z.optional(message) }),
  output: nothing,
});
