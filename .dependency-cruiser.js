/** A server feature imports only from the layers before its own. */
const serverLayers = [
  ['settings'],
  ['branding', 'term'],
  ['mail'],
  ['media'],
  ['attachments', 'captions'],
  ['catalog'],
  ['progress'],
  ['course'],
  ['accounts', 'audit-entries'],
  ['auth'],
  ['customers', 'profile', 'recordings', 'requests', 'group-calls', 'one-to-one', 'mailings'],
  ['customer-files', 'purchases'],
  ['reminders', 'customer-page'],
  ['encoding', 'watching'],
  ['notes'],
  ['search'],
  ['dashboard', 'privacy', 'audit-log'],
  ['backups'],
  ['checkup', 'content-import', 'demo'],
];

const features = (names) => `^src/server/features/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const featureOrder = serverLayers.map((layer, index) =>
  forbid(
    'server-feature-order',
    { path: features(layer) },
    { path: '^src/server/features/', pathNot: features(['$1', ...serverLayers.slice(0, index).flat()]) },
  ),
);

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-barrel-files', {}, { path: '^src/.*/index\\.tsx?$' }),
    forbid('contracts-stand-alone', { path: '^src/contracts/' }, { path: '^src/(server|web)/' }),
    forbid('web-knows-no-server', { path: '^src/web/' }, { path: '^src/server/' }),
    forbid('server-knows-no-web', { path: '^src/server/' }, { path: '^src/web/' }),

    forbid('platform-knows-no-feature', { path: '^src/server/platform/' }, { path: '^src/server/(?!platform/)' }),
    forbid('features-know-no-app', { path: '^src/server/features/' }, { path: '^src/server/(?!platform/|features/)' }),
    forbid('undeclared-server-feature', { path: '^src/server/features/', pathNot: features(serverLayers.flat()) }, {}),
    ...featureOrder,

    forbid('lib-stands-alone', { path: '^src/web/lib/' }, { path: '^src/web/(?!lib/)' }),
    forbid('ui-knows-no-feature', { path: '^src/web/ui/' }, { path: '^src/web/(?!lib/|ui/)' }),
    forbid(
      'web-features-stay-apart',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/(?!lib/|ui/)', pathNot: '^src/web/features/$1/' },
    ),
    forbid('pages-know-no-app', { path: '^src/web/pages/' }, { path: '^src/web/(app|pages)/' }),
  ],
  options: { includeOnly: '^src/', exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
