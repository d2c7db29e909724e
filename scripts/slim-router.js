import { parseAst } from 'vite';

/** Only React Router's data and framework modes call these, and the app runs under `BrowserRouter`. */
const UNREACHABLE = [
  'DefaultErrorComponent',
  'PrefetchPageLinks',
  'RSCErrorHandler',
  'useFormAction',
  'useNavigateStable',
  'useSubmit',
  'useViewTransitionState',
];

/**
 * Empties the router's unreachable functions, so that the bundler drops all that only they use. It cannot tell by
 * itself, because `Link` and `useRoutes` choose their mode at run time. The build fails if one has been renamed.
 * @returns {import('vite').Plugin}
 */
export function slimRouter() {
  const missing = new Set(UNREACHABLE);
  return {
    name: 'slim-router',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /\/node_modules\/react-router\//, code: 'function BrowserRouter(' },
      handler: (code) =>
        parseAst(code).body.reduceRight((text, node) => {
          if (node.type !== 'FunctionDeclaration' || !node.id || !UNREACHABLE.includes(node.id.name)) return text;
          const { name } = node.id;
          missing.delete(name);
          const stub = `function ${name}() { throw new Error('Left out by slim-router.js'); }`;
          return text.slice(0, node.start) + stub + text.slice(node.end);
        }, code),
    },
    buildEnd(error) {
      if (!error && missing.size > 0) this.error(`React Router no longer has ${[...missing].join(', ')}`);
    },
  };
}
