import * as z from 'zod/mini';
import { defineCall } from '../contract';

export const openView = defineCall({
  method: 'POST',
  path: 'customers/:id/view',
  access: 'admin',
  summary:
    "Get a token that reads the academy as this customer has it, without anything private. It is logged, and lasts two hours, or until the caller's login ends",
  output: z.object({ token: z.string() }),
  takesKey: false,
});
