// Every message that the server takes. The engine checks the values of a game's rules itself.
import { z } from 'zod';
import { LIMITS } from './limits.js';
import { RaceError } from './race-error.js';

const short = z.string().max(200);
const text = z.string().max(4000);
const whole = z.number().int().nonnegative();
const strictness = z.enum(['loose', 'strict']);
const secret = z.string().regex(/^[\da-f]{32}$/);
const code = short.transform((typed) => typed.replace(/[\s-]/g, '').toUpperCase());

/** Without the characters that could reorder or break the lines around it. */
const name = text
  .transform((typed) =>
    typed
      .normalize()
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .replace(/[\p{Bidi_Control}\u200b]/gu, '')
      .trim(),
  )
  .pipe(
    z
      .string()
      .max(LIMITS.nameLength)
      .regex(/[^\p{Default_Ignorable_Code_Point}\s]/u),
  );

const word = z.object({
  text,
  id: z.union([text, z.number()]).optional(),
  accept: z.array(text).max(100).optional(),
  note: text.optional(),
  hint: text.optional(),
  category: text.optional(),
  image: z.string().optional(),
  audio: z.string().optional(),
});

const look = z
  .object({
    title: text,
    lang: short,
    picture: text,
    hints: short,
    sounds: z.boolean(),
    accent: short,
    paper: short,
    dictated: z.boolean(),
  })
  .partial();

const query = z
  .object({ category: text, minLength: whole, maxLength: whole.nullable(), difficulty: z.enum(['easy', 'medium', 'hard']) })
  .partial()
  // JSON writes `Infinity` as null.
  .transform((given) => ({ ...given, maxLength: given.maxLength ?? undefined }));

export const createMessage = z
  .object({
    activity: z.enum(['guess', 'spell', 'tiles']),
    capitals: strictness,
    accents: strictness,
    lives: whole,
    costs: z.enum(['misses', 'guesses']),
    given: z.enum(['first', 'last', 'both']),
    locale: short,
    alphabet: z.union([text, z.array(z.string().max(20)).max(1000)]),
    timeLimit: z.number(),
    seed: z.union([short, z.number()]),
    query,
    rounds: z.union([whole, z.literal('all')]),
    test: z.boolean(),
    teams: whole.max(LIMITS.teams),
    names: z.array(name).max(LIMITS.players),
    look,
  })
  .partial()
  .extend({ words: z.array(z.union([text, word])).max(LIMITS.words) });

export const findMessage = z.object({ code });

export const hostMessage = z.object({ token: short });

export const enterMessage = z.object({
  code,
  /** The device makes it, so that a join which is sent twice takes one place. */
  token: short,
  /** Tells one tab from another with the same token. */
  device: secret,
  /** A tab that only reconnects does not take over from a newer one. */
  takesOver: z.boolean(),
  name: name.optional(),
  askHost: z.boolean().optional(),
});

export const moveMessage = z.object({
  kind: z.enum(['guess', 'solve', 'revealLetter', 'next', 'refresh']),
  text: text.default(''),
  /** Counts this device's moves from 1. */
  sequence: whole,
  /** The word that the move was meant for. */
  number: whole,
});

export const commandMessage = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.enum(['refresh', 'start', 'nextWord', 'end']) }),
    z.object({ kind: z.literal('lock'), isLocked: z.boolean() }),
    z.object({ kind: z.literal('remove'), id: short }),
    z.object({ kind: z.literal('admit'), id: short, isAllowed: z.boolean() }),
  ])
  .and(z.object({ number: whole }));

export const isSecret = (token: string): boolean => secret.safeParse(token).success;

export type CreateMessage = z.output<typeof createMessage>;
export type EnterMessage = z.output<typeof enterMessage>;
export type MoveMessage = z.output<typeof moveMessage>;
export type CommandMessage = z.output<typeof commandMessage>;

export function check<Schema extends z.ZodTypeAny>(schema: Schema, message: unknown): z.output<Schema> {
  const result: z.SafeParseReturnType<unknown, z.output<Schema>> = schema.safeParse(message);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new RaceError(issue?.code === 'too_big' ? 'too-large' : 'invalid', `${issue?.path.join('.')}: ${issue?.message}`);
}
