import type { z } from 'zod';

/**
 * For a call that blanks what it is not sent. An unknown key is refused when `blanks` says that a
 * field is missing, since it is then that field misspelt. Otherwise it is ignored, as in any call.
 */
export function refusingMisspellings<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape>,
  blanks: (given: Record<string, unknown>) => boolean,
): z.ZodObject<Shape, z.core.$loose> {
  const known = Object.keys(schema.shape);
  return schema.loose().superRefine((given, context) => {
    if (!blanks(given)) return;
    for (const key of Object.keys(given).filter((each) => !known.includes(each))) {
      const message = `There is no such field. The fields are ${known.join(', ')}`;
      context.addIssue({ code: 'custom', path: [key], message });
    }
  });
}
