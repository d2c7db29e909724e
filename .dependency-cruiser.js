/** A server area imports only the areas before it. The contracts and the web features use the same names. */
const areas = [
  'site',
  'messaging',
  'accounts',
  'content',
  'membership',
  'learning',
  'coaching',
  'sales',
  'connections',
  'office',
  'operations',
];

const oneOf = (folder, names) => `^src/${folder}/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const areaOrder = areas
  .slice(0, -1)
  .map((area, index) =>
    forbid(
      'area-order',
      { path: oneOf('server/areas', [area]) },
      { path: oneOf('server/areas', areas.slice(index + 1)) },
    ),
  );

const onlyKnownAreas = ['server/areas', 'contracts', 'web/features'].map((folder) =>
  forbid('undeclared-area', { path: `^src/${folder}/[^/]+/`, pathNot: oneOf(folder, areas) }, {}),
);

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-barrel-files', {}, { path: '^src/.*/index\\.tsx?$' }),
    forbid('common-stands-alone', { path: '^src/common/' }, { path: '^src/(?!common/)' }),
    forbid('contracts-stand-alone', { path: '^src/contracts/' }, { path: '^src/(server|web)/' }),
    forbid('web-knows-no-server', { path: '^src/web/' }, { path: '^src/server/' }),
    forbid('server-knows-no-web', { path: '^src/server/' }, { path: '^src/web/' }),

    forbid('platform-knows-no-area', { path: '^src/server/platform/' }, { path: '^src/server/(?!platform/)' }),
    // The tables' types name the values that their columns may hold.
    forbid(
      'platform-knows-no-contract-of-an-area',
      { path: '^src/server/platform/', pathNot: '^src/server/platform/db/' },
      { path: oneOf('contracts', areas) },
    ),
    forbid('areas-know-no-app', { path: '^src/server/areas/' }, { path: '^src/server/(?!platform/|areas/)' }),
    ...onlyKnownAreas,
    ...areaOrder,

    forbid('lib-stands-alone', { path: '^src/web/lib/' }, { path: '^src/web/(?!lib/)' }),
    forbid('ui-knows-no-feature', { path: '^src/web/ui/' }, { path: '^src/web/(?!lib/|ui/)' }),
    forbid(
      'web-features-stay-apart',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/(?!lib/|ui/)', pathNot: '^src/web/features/$1/' },
    ),
    // A large page keeps its parts in a folder of its own name.
    forbid(
      'pages-know-no-app',
      { path: '^src/web/pages/([^/.]+)' },
      { path: '^src/web/(app|pages)/', pathNot: '^src/web/pages/$1/' },
    ),
  ],
  options: { includeOnly: '^src/', exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
