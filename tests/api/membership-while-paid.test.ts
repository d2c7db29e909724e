import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../src/server/platform/clock';
import { revise } from '../../src/server/platform/db/revisions';
import { addProgramme } from '../support/programmes';
import { checkout } from '../support/payments';
import { startShop, toCoach, twice } from '../support/shop';

/** "Kurs" lasts six months, and the two larger packages while they are paid. Each is the product of its name. */
async function withMembership() {
  const shop = await startShop();
  const { admin, db } = shop;
  const { labels } = await addProgramme(admin, 'Kreis', { Kurs: { months: 6 }, Abo: {}, Premium: {} });
  await revise(db, 'catalog', (trx) =>
    trx.updateTable('packages').set({ length_unit: 'while-paid' }).where('length_unit', '=', 'unlimited').execute(),
  );
  for (const provider of ['digistore24', 'stripe'])
    for (const [productId, label] of Object.entries(labels))
      await admin.put('settings/sales/products', { provider, productId, package: label });
  return {
    ...shop,
    labels,
    send: (event: string, number = 1, more = {}) =>
      shop.digistore(event, { product_id: 'Abo', pay_sequence_no: String(number), ...more }),
    async shown(email?: string) {
      const { packageName, barrier, term } = await shop.buyer(email);
      return `${packageName} ${barrier ?? 'open'} ${term.endless ? 'endless' : term.end}`;
    },
  };
}

test('at Digistore24 it ends on the last paid day, and goes on when it is resumed, paid or bought anew', async () => {
  const { admin, send, shown, buyer, pass, deliver, labels } = await withMembership();
  const needs = async () => (await admin.get('admin/today')).needs.filter(({ kind }) => kind !== 'never-logged-in');
  await send('on_payment');
  await send('on_rebill_cancelled');
  expect(await shown()).toBe('Abo open endless');
  expect(await needs()).toMatchObject([
    { kind: 'subscription-ended', reason: expect.stringContaining('endet von selbst') },
  ]);

  // Neither the coach's change of package nor a pause outlasts it.
  const { id } = await buyer();
  await admin.put(`user/${id}`, { package: labels.Premium });
  await admin.post(`customers/${id}/pause`);
  pass(30 * DAY);
  await admin.delete(`customers/${id}/pause`);
  await deliver();
  await twice(() => send('last_paid_day'));
  expect(await shown()).toBe('Premium open 2027-04-08');
  expect(toCoach(await deliver())).toMatch(/letzten\sbezahlten\sTag\.\sDas\sist\sder\s8\.\sApril/);
  pass(DAY);
  expect(await shown()).toBe('Premium term-ended 2027-04-08');
  expect((await buyer()).accessReason).toContain('das Abo gekündigt ist');

  await admin.patch(`customers/${id}/term`, { end: '2027-04-10' });
  expect(await shown()).toBe('Premium open 2027-04-10');
  pass(5 * DAY);
  await admin.post(`user/putusercomplete/${id}`);
  await send('on_rebill_resumed');
  expect([await shown(), (await buyer()).status, await needs()]).toEqual(['Premium open endless', 'active', []]);

  await admin.patch(`customers/${id}/term`, { start: '2027-03-09' });
  await send('on_payment', 2);
  await send('on_rebill_cancelled', 2, { next_payment_at: '2027-05-14 10:00:00' });
  expect(await shown()).toBe('Premium open 2027-05-16');
  pass(40 * DAY);
  await send('on_payment_missed', 3);
  expect(await shown()).toBe('Premium term-ended 2027-05-16');

  await admin.put(`user/${id}`, { password: 'sieben wilde Herzen' });
  await deliver();
  await send('on_payment', 1, { order_id: 'NEU' });
  await send('last_paid_day', 2);
  expect(await shown()).toBe('Abo open endless');
  const toHer = (await deliver()).filter(({ to }) => to[0] === 'zoe@example.org');
  expect(toHer).toMatchObject([
    { subject: 'Neu für dich: Abo (Kreis)', text: expect.stringMatching(/solange\sdein\sAbo/) },
  ]);
  expect(toHer[0].text).not.toContain('2099');
});

test('at Stripe it ends with the paid period, and she keeps the course that she bought before', async () => {
  const { admin, stripe, send, shown, buyer, pass } = await withMembership();
  const seconds = (day: string) => Date.parse(`${day}T12:00Z`) / 1000;
  const subscribe = (id: string, email: string) =>
    stripe(
      'checkout.session.completed',
      checkout({
        id: `cs_${id}`,
        payment_intent: null,
        subscription: id,
        payment_link: 'Abo',
        customer_details: { email },
      }),
    );
  const deleted = (id: string, more = {}) =>
    stripe('customer.subscription.deleted', {
      id,
      ended_at: seconds('2027-03-09'),
      items: { data: [{ current_period_end: seconds('2027-04-09') }] },
      ...more,
    });

  await send('on_payment', 1, { product_id: 'Kurs' });
  await deleted('sub_zoe');
  await subscribe('sub_zoe', 'zoe@example.org');
  await subscribe('sub_ida', 'ida@example.org');
  await deleted('sub_ida', { cancellation_details: { reason: 'payment_failed' } });
  expect(await shown()).toBe('Abo open 2027-04-09');
  pass(DAY);
  await stripe('invoice.paid', { id: 'in_late', created: seconds('2027-02-09'), subscription: 'sub_ida' });
  expect(await shown('ida@example.org')).toBe('Abo term-ended 2027-03-09');

  // The coach's end holds for the programme, and not only for the term that she saw.
  const end = `customers/${(await buyer()).id}/access-end`;
  await admin.put(end, { lastDay: '2027-03-09' });
  expect((await buyer()).barrier).toBe('term-ended');
  await admin.delete(end);
  pass(31 * DAY);
  expect(await shown()).toBe('Kurs open 2027-09-09');
});

test('the order and repetition of its messages change nothing, and none touches her other programme', async () => {
  const { admin, send, buyer, pass, setTime } = await withMembership();
  const message = fc.record({
    event: fc.constantFrom(
      'on_payment',
      'on_rebill_cancelled',
      'on_rebill_resumed',
      'last_paid_day',
      'on_payment_missed',
    ),
    number: fc.integer({ min: 1, max: 3 }),
    order: fc.nat(1),
  });
  const arrivals = fc.array(message, { minLength: 3, maxLength: 6 }).chain((drawn) => {
    const once = [{ event: 'on_payment', number: 1, order: 0 }, ...drawn];
    return fc.tuple(fc.constant(once), fc.shuffledSubarray([...once, ...once], { minLength: 2 * once.length }));
  });
  let run = 0;
  const holds = fc.asyncProperty(arrivals, async (both) => {
    const results = [];
    for (const arriving of both) {
      setTime('2027-03-09T10:00Z');
      const email = `kundin${++run}@example.org`;
      const { term } = await admin.post('user', { email });
      for (const { event, number, order } of arriving)
        await send(event, number, { email, order_id: `${run}-${order}`, next_payment_at: '2027-03-10' });
      pass(2 * DAY);
      const page = await buyer(email);
      expect([page.barrier, page.term.end]).toEqual([undefined, term.end]);
      results.push(page.elsewhere[0].barrier === undefined);
    }
    // By the test's own books: some order is paid up, and nothing has ended it since its latest payment.
    const isPaid = [0, 1].some((order) => {
      const latest = (...events: string[]) =>
        Math.max(
          0,
          ...both[0].filter((each) => each.order === order && events.includes(each.event)).map(({ number }) => number),
        );
      const [paid, ended] = [latest('on_payment'), latest('on_rebill_cancelled', 'last_paid_day')];
      return paid > 0 && paid >= latest('on_payment_missed') && (paid > ended || latest('on_rebill_resumed') >= ended);
    });
    expect(results).toEqual([isPaid, isPaid]);
  });
  await fc.assert(holds, { seed: 7, numRuns: Number(process.env.HISTORIES ?? 25) });
});
