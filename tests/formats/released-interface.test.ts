import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { routes } from '../../src/common/paths';
import { readConfig } from '../../src/server/platform/config';
import { startAcademy } from '../support/academy';
import { readCommands } from '../support/releases/commands';
import {
  accessBreaks,
  callBreaks,
  commandBreaks,
  nameBreaks,
  variableBreaks,
} from '../support/releases/interface-breaks';
import { storeEverySetting } from '../support/releases/stored-settings';
import { VARIABLE_SAMPLES, variablesWithoutSamples } from '../support/releases/variables';

const INTERFACES = new URL('../fixtures/interfaces', import.meta.url).pathname;

const commands = await readCommands();

async function readInterface() {
  const { guest, admin, contracts, db } = await startAcademy();
  await storeEverySetting(admin, guest);
  const settings = await db.selectFrom('settings').select('name').orderBy('name').execute();
  const nameOf = ({ method, path }) => `${method} /api/${path}`;
  return {
    openApi: await (await guest.raw('GET', 'openapi.json')).json(),
    access: Object.fromEntries(contracts.map((contract) => [nameOf(contract), contract.access])),
    openToAssistants: contracts.filter(({ assistant }) => assistant).map(nameOf),
    routes: Object.values(routes),
    commands,
    variables: VARIABLE_SAMPLES,
    storedSettings: settings.map(({ name }) => name),
  };
}

test.each(readdirSync(INTERFACES))('a program written against release %s keeps working', async (release) => {
  const read = (file: string) => JSON.parse(readFileSync(`${INTERFACES}/${release}/${file}`, 'utf8'));
  const [old, now] = [read('interface.json'), await readInterface()];

  expect.soft(callBreaks(read('openapi.json'), now.openApi), 'calls').toEqual([]);
  expect.soft(accessBreaks(old.access, now.access), 'access').toEqual([]);
  expect.soft(nameBreaks(old.openToAssistants ?? [], now.openToAssistants), "an assistant's calls").toEqual([]);
  expect.soft(nameBreaks(old.routes, now.routes), "the web app's routes").toEqual([]);
  expect.soft(commandBreaks(old.commands, now.commands), 'commands').toEqual([]);
  expect.soft(variableBreaks(old.variables, readConfig), 'environment variables').toEqual([]);
  expect.soft(nameBreaks(old.storedSettings, now.storedSettings), 'stored settings').toEqual([]);
});

test('every environment variable has samples for the next release to keep', () => {
  expect(variablesWithoutSamples(readConfig)).toEqual([]);
});

test.runIf(process.env.KEEP_RELEASE)('keeps the interface of this release', async () => {
  const folder = `${INTERFACES}/${process.env.KEEP_RELEASE}`;
  const { openApi, ...rest } = await readInterface();
  mkdirSync(folder);
  writeFileSync(`${folder}/openapi.json`, `${JSON.stringify(openApi)}\n`);
  writeFileSync(`${folder}/interface.json`, `${JSON.stringify(rest, null, 2)}\n`);
});
