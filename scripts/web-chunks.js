// How the web app is cut into files. Left alone, the bundler makes forty small ones for a customer's first screen,
// and each is a round trip. A group also takes all that its files import, unless an earlier group has it.
const groups = {
  entry: /vite\/preload-helper|rolldown\/runtime|web\/main\.ts$/,
  session: /lib\/session\.ts$|contracts\/site\/site\.ts$/,
  react: /app\/renderer\.ts$/,
  // With what the login and the course share, so that neither loads the other.
  app: /app\/start\.tsx$|icons\/(arrow-left|mail)\.|ui\/notice\.tsx$|lib\/(actions|document-title)\.ts$/,
  // The coach's dashboard has a select, and needs no form library for it.
  field: /ui\/field\.tsx$/,
  forms: /pages\/login\.tsx$/,
  course: /app\/member-layout\.tsx$|pages\/(modules|module-videos)\.tsx$|module-introduction\.tsx$/,
  home: /pages\/customer-dashboard\.tsx$/,
  modal: /ui\/radix-modal\.tsx$/,
  player: /player\/player\.tsx$/,
  coach: /pages\/coach-dashboard\.tsx$/,
  // Each shared icon would be a file of its own, with a round trip and a name to carry.
  icons: /lucide-react\/.*\/icons\//,
};

export const chunkGroups = Object.entries(groups).map(([name, test], index) => ({ name, test, priority: 100 - index }));

const everyPage = ['app/start.tsx', 'app/renderer.ts'];
const other = [...everyPage, 'app/other-pages.ts'];
const member = [...everyPage, 'app/member-layout.tsx'];

/** The files whose scripts the server announces with a page, by the names in `common/paths.ts`. */
export const preloadedSources = {
  other,
  login: [...everyPage, 'pages/login.tsx'],
  // The server does not know whose it will be, and most are customers' on a phone.
  dashboard: [...member, 'pages/customer-dashboard.tsx'],
  modules: member,
  moduleVideos: member,
};

/** Nearly all of their code runs on every visit. */
export const eagerChunks = ['react', 'session', 'app', 'forms', 'course', 'home', 'coach'];

const coachOnly = [
  'pages/(active-customers|add-customer|audit-log|coach-dashboard|completed-customers|customer|edit-customer)',
  'pages/(appointments|coach-only|hours)',
  'pages/(finishers|groups|import-customers|inbox|insights|mails|packages|packing-list|people|settings|setup)',
  'editor/(recording-editor|recording-upload)',
  'uploads/upload-tray',
  'overview/bulk-bar',
  'view-as/(enter|start)',
  'ending/ending-editor',
  'group-calls/series-form',
  'text-editor/editor-field',
];

/**
 * The lazy files that a customer's device does not keep: the coach's, and the full hls.js, which plays only the streams
 * of other hosts. Whatever is not named here is kept, so a new screen works offline.
 */
export const notKept = new RegExp(`/(${coachOnly.join('|')})\\.tsx?$|/hls\\.js/dist/hls\\.mjs$`);
