import * as z from 'zod/mini';
import { defineCall, defineRaw } from '../contract';
import { imageFile, nothing } from '../fields';
import { publicLinks } from './public-links';

const logo = z.object({
  url: z.string(),
  width: z.number(),
  height: z.number(),
  /** The logo is dark and would vanish on the dark navigation, so it is shown on a light background. */
  dark: z.boolean(),
});
export type LogoImage = z.output<typeof logo>;

const coach = z.object({ name: z.string(), portrait: z.optional(z.string()) });
export type Coach = z.output<typeof coach>;

export const site = z.object({
  name: z.string(),
  logo: z.optional(logo),
  /** Absent until the coach has given her name or her portrait. */
  coach: z.optional(coach),
  /** Absent while the academy uses its default colours. */
  palette: z.optional(z.object({ accent: z.string(), tint: z.string(), darkAccent: z.string(), darkTint: z.string() })),
  /** The quoted texts that the coach has reworded, or has had polished. */
  texts: z.record(z.string(), z.string()),
  links: publicLinks,
  awaitsSetup: z.boolean(),
});
export type Site = z.output<typeof site>;

export const DEFAULT_ACADEMY_NAME = 'WildHeart Academy';

/** The academy's name without a trailing "Academy", for places with little room. */
export const shortNameOf = (name: string): string => name.replace(/(?<=\S)\s+Academy$/, '');

export const getSite = defineCall({
  method: 'GET',
  path: 'site',
  access: 'public',
  viewable: true,
  summary:
    "Get the academy's name, logo, colours, reworded texts and public links, and whether it still needs its first administrator",
  output: site,
  silent: true,
});

export const logoFile = defineRaw({
  method: 'GET',
  path: 'logos/:name',
  access: 'public',
  summary: 'Get the logo as a PNG file',
  answer: 'file',
});

export const saveLogo = defineCall({
  method: 'PUT',
  path: 'logo',
  access: 'admin',
  summary: 'Set the logo from an image',
  input: z.object({}),
  file: imageFile('logo'),
  output: logo,
});

export const deleteLogo = defineCall({
  method: 'DELETE',
  path: 'logo',
  access: 'admin',
  summary: 'Remove the logo',
  output: nothing,
});

export const appManifest = defineRaw({
  method: 'GET',
  path: 'manifest.webmanifest',
  access: 'public',
  summary: 'Get the web app manifest, with which a phone puts the academy on its home screen',
  answer: 'file',
});

export const appIcon = defineRaw({ ...appManifest, path: 'icon.png', summary: 'Get the icon for the home screen' });
