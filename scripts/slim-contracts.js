import { parseAst, Visitor } from 'vite';

const DEFINERS = ['defineCall', 'defineRaw'];
const SERVER_ONLY = ['summary', 'output', 'assistant'];

/**
 * Empties each contract's `summary`, `output` and `assistant` in the web app, which needs only the output's type.
 * ESLint keeps it from reading an `output`. It also unwraps `coachOnly`, which only the server acts on.
 * @returns {import('vite').Plugin}
 */
export function slimContracts() {
  return {
    name: 'slim-contracts',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /\/src\/contracts\// },
      handler(code) {
        /** @type {{ start: number, end: number, put: string }[]} */
        const cuts = [];
        new Visitor({
          CallExpression({ callee, arguments: [first], start, end }) {
            if (callee.type !== 'Identifier' || !first) return;
            if (callee.name === 'coachOnly')
              cuts.push({ start, end: first.start, put: '' }, { start: first.end, end, put: '' });
            if (!DEFINERS.includes(callee.name) || first.type !== 'ObjectExpression') return;
            for (const field of first.properties)
              if (
                field.type === 'Property' &&
                !field.shorthand &&
                field.key.type === 'Identifier' &&
                SERVER_ONLY.includes(field.key.name)
              )
                cuts.push({ start: field.value.start, end: field.value.end, put: '0' });
          },
        }).visit(parseAst(code, { lang: 'ts' }));
        return cuts
          .filter((cut) => !cuts.some((outer) => outer !== cut && outer.start <= cut.start && cut.end <= outer.end))
          .sort((a, b) => b.start - a.start)
          .reduce((text, { start, end, put }) => text.slice(0, start) + put + text.slice(end), code);
      },
    },
  };
}
