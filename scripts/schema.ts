import { toJsonSchema } from '@valibot/to-json-schema';
import { settingsSchema } from '../server/src/core/settings.ts';

export const schema = toJsonSchema(settingsSchema, { typeMode: 'input' });
