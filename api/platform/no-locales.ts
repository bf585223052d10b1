// wrangler.toml puts this in place of zod's list of languages, a seventh of the bundle. zod imports its English directly.
export {};
