// Runs the built `wildheart serve` once per message, each time with other settings. A new process would spend more
// time on loading and warming the server's code than most browser tests spend on using it.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const command = new URL('../../dist/server/wildheart.js', import.meta.url);
const firstEnv = { ...process.env };
let runs = 0;
let isWantedAgain = false;

process.on('message', async ({ env }) => {
  isWantedAgain = !env;
  if (isWantedAgain) return void process.emit('SIGTERM');

  // No academy inherits a setting of the one before.
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, firstEnv, env);
  // A new address makes Node run the command's first file again, and keep all that it imports.
  await import(`${command}?${++runs}`);
  for (const signal of SIGNALS) process.removeAllListeners(signal);
  if (isWantedAgain) process.send('stopped');
  else process.disconnect();
});
