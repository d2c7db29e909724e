import { endBonus, getBonus, giveBonus, listCustomerBonus, saveBonus } from '../../../../contracts/learning/bonus';
import { invalid } from '../../../platform/errors';
import { route, type Route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { customerById } from '../../accounts/accounts';
import { tidyAudience } from '../../content/catalog/audiences';
import { moduleById, readCatalog } from '../../content/catalog/catalog';
import { editCatalog } from '../../content/catalog/editing';
import { titleOfModule } from '../../content/catalog/module-title';
import { isInAudience } from '../../membership/audience';
import { readMember } from '../../membership/members';
import { readCourse } from '../course/course';
import { personColumns, referTo } from '../course/person';
import { playableIds } from '../progress/outline';
import { setBonusAudience, setGift } from './editing';

export const bonusRoutes = ({ db, clock }: Services): Route[] => [
  route(getBonus, async ({ params }) => {
    const { bonus } = moduleById(await readCatalog(db), params.id);
    if (!bonus) return null;
    const people = await db
      .selectFrom('bonus_gifts')
      .innerJoin('users', 'users.id', 'user_id')
      .select(personColumns)
      .where('module_id', '=', params.id)
      .orderBy('given_at')
      .orderBy('users.id')
      .execute();
    return { audience: bonus.audience, people: people.map(referTo) };
  }),

  route(saveBonus, ({ params, input }) =>
    editCatalog(db, async (trx) =>
      setBonusAudience(trx, params.id, tidyAudience(await readCatalog(trx), input.audience)),
    ),
  ),

  route(endBonus, ({ params }) => editCatalog(db, (trx) => setBonusAudience(trx, params.id, null))),

  route(listCustomerBonus, async ({ params }) => {
    const member = await readMember(db, await customerById(db, params.id), clock());
    const { catalog, facts } = await readCourse(db, member);
    return catalog.bonusModules.map((module) => {
      const playable = playableIds([module]);
      return {
        id: module.id,
        name: titleOfModule(catalog, module),
        programmeName:
          catalog.programmes.length > 1
            ? catalog.programmes.find(({ id }) => id === module.programmeId)?.name
            : undefined,
        given: module.bonus.userIds.has(member.id),
        inAudience: isInAudience(member, module.bonus.audience),
        done: playable.filter((id) => facts.done.has(id)).length,
        playable: playable.length,
      };
    });
  }),

  route(giveBonus, ({ params, input: { module, given } }) =>
    editCatalog(db, async (trx) => {
      const customer = await customerById(trx, params.id);
      if (given && !(await readCatalog(trx)).bonusModules.some(({ id }) => id === module))
        throw invalid({ module: 'invalid' });
      await setGift(trx, { user_id: customer.id, module_id: module }, given, clock());
    }),
  ),
];
