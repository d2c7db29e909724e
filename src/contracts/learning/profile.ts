import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { email } from '../email-field';
import { addressFields, imageFile, line } from '../fields';
import { session } from './session';

export const updateProfile = defineCall({
  method: 'POST',
  path: 'user/updateme',
  access: 'user',
  assistant: true,
  summary: "Change the caller's name, phone, e-mail address, postal address or avatar, or remove the avatar",
  input: z.partial(
    z.object({
      firstname: line,
      lastname: line,
      phone: line,
      email,
      ...addressFields,
      /** A form's fields are text. An avatar that is sent along takes the old one's place all the same. */
      removeAvatar: z.enum(['true', 'false']),
    }),
  ),
  file: imageFile('avatar'),
  output: session,
});

export const avatarFile = defineRaw({
  method: 'GET',
  path: 'avatars/:name',
  access: 'user',
  assistant: true,
  summary: "Get the caller's avatar image. An administrator may get anyone's",
  answer: 'file',
});
