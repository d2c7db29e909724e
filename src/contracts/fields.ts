import * as z from 'zod/mini';
import { limits } from '../common/limits';

/* eslint-disable no-control-regex -- refusing control characters is the point */
const singleLine = z.regex(/^[^\u0000-\u0008\u000a-\u001f\u007f]*$/, { error: 'control-characters', abort: true });
export const withoutNul = z.regex(/^[^\u0000]*$/, 'control-characters');
/* eslint-enable no-control-regex */

export const atMost = (length: number) => z.maxLength(length, { abort: true });

/** A fault aborts, so that `validate` can stop at the first one in a long list. */
export const id = z.int().check(z.positive({ abort: true }), z.maximum(limits.id, { abort: true }));
export const nothing = z.null();

/** The id of one of a customer's programmes. Without it, a call is about her main one. */
export const whichProgramme = z.object({ programme: z.optional(id) });

export const line = z.string().check(z.trim(), atMost(limits.nameLength), singleLine);
export const requiredLine = line.check(z.minLength(1));
export const message = z.string().check(z.trim(), atMost(limits.messageLength), withoutNul);
export const requiredMessage = message.check(z.minLength(1));
export const link = z.string().check(z.trim(), atMost(limits.linkLength), singleLine);

/** YYYY-MM-DD. Only years from 2000 to 2099 pass, which catches a year that is only half typed. */
export const day = z.iso.date('invalid-date').check(z.regex(/^20\d\d/, 'invalid-date'));
export const timeOfDay = z.string().check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'invalid-time'));

export const addressFields = { street: line, postcode: line, city: line, country: line };
export const postalAddress = z.object({
  street: z.string(),
  postcode: z.string(),
  city: z.string(),
  country: z.string(),
});
export type PostalAddress = z.output<typeof postalAddress>;

export const loginName = z.string().check(z.trim(), atMost(limits.emailLength), singleLine, z.minLength(1));

export const blankOrPassword = z.string().check(z.maxLength(limits.passwordMaxLength, 'password-too-long'));
export const typedPassword = blankOrPassword.check(z.minLength(1));
export const blankOrNewPassword = blankOrPassword.check(
  z.refine((password) => password === '' || password.length >= limits.passwordMinLength, 'password-too-short'),
);
export const newPassword = blankOrNewPassword.check(z.minLength(1));

/** Names a package for good, such as "WildHeart Elite". */
export const packageLabel = line.check(z.minLength(1));
export type PackageLabel = z.output<typeof packageLabel>;

export const userType = z.enum(['regular', 'administrator']);
export type UserType = z.output<typeof userType>;

export const customerStatus = z.enum(['active', 'completed']);
export type CustomerStatus = z.output<typeof customerStatus>;

/** The fields needed to show a person and to write to her. */
export const personRef = z.object({
  id: z.number(),
  username: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  email: z.string(),
  avatar: z.object({ url: z.string() }),
});
export type PersonRef = z.output<typeof personRef>;

export const imageFile = (field: string) =>
  ({ field, maxBytes: limits.imageBytes, tooLarge: 'image-too-large' }) as const;
