// What `rollbook lint` is measured against: node lint-yaml.cjs SCHEMA FILE
const { readFileSync } = require('node:fs');
const Ajv = require('ajv');
const { load } = require('js-yaml');

const [schema, text] = process.argv.slice(2).map((path) => readFileSync(path, 'utf8'));
const validate = new Ajv({ allErrors: true }).compile(JSON.parse(schema));
if (!validate(load(text))) throw new Error(JSON.stringify(validate.errors[0]));
