import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default [
    js.configs.recommended,
    ...typescript.configs.recommended,
    {
        rules: {
            'eqeqeq': 'error',
            'semi': 'error',
            'max-len': ['error', 100],
            '@typescript-eslint/explicit-module-boundary-types': 'error',
        },
    },
    {
        files: ['**/*.js'],
        languageOptions: { globals: { Buffer: 'readonly', console: 'readonly', process: 'readonly' } },
        rules: { 'max-len': ['error', 120] },
    },
];
