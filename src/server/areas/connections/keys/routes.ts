import { createApiKey, listApiKeys, revokeApiKey } from '../../../../contracts/connections/api-keys';
import { found } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { addKey, presentKey } from './keys';

export const keyRoutes = ({ db, clock }: Services): Route[] => [
  route(listApiKeys, async () =>
    (await db.selectFrom('api_keys').selectAll().where('secret_hash', 'is not', null).orderBy('id').execute()).map(
      presentKey,
    ),
  ),

  route(createApiKey, ({ input }) => addKey(db, input.name, clock())),

  route(revokeApiKey, async ({ params }) => {
    const revoking = db.updateTable('api_keys').set({ secret_hash: null }).where('id', '=', params.id);
    found(await revoking.where('secret_hash', 'is not', null).returning('id').executeTakeFirst());
  }),
];
