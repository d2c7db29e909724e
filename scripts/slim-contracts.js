import { parseAst, Visitor } from 'vite';

const DEFINERS = ['defineCall', 'defineRaw'];
const SERVER_ONLY = ['summary', 'output'];

/**
 * Empties each contract's `summary` and `output` in the web app, which needs only the output's type. ESLint keeps
 * it from reading an `output`.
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
        /** @type {{ start: number, end: number }[]} */
        const values = [];
        new Visitor({
          CallExpression({ callee, arguments: [contract] }) {
            if (callee.type !== 'Identifier' || !DEFINERS.includes(callee.name)) return;
            if (contract?.type !== 'ObjectExpression') return;
            for (const field of contract.properties)
              if (
                field.type === 'Property' &&
                !field.shorthand &&
                field.key.type === 'Identifier' &&
                SERVER_ONLY.includes(field.key.name)
              )
                values.push(field.value);
          },
        }).visit(parseAst(code, { lang: 'ts' }));
        return values.reduceRight((text, { start, end }) => `${text.slice(0, start)}0${text.slice(end)}`, code);
      },
    },
  };
}
