import { z } from "zod";

const Pixels = z.coerce.number().int().min(1).optional();

export const OEmbedQuery = z.object({
  url: z.string().max(2_000).describe("A race's page, or its embed."),
  format: z.string().default("json"),
  maxwidth: Pixels,
  maxheight: Pixels,
});

export const OEmbed = z
  .object({
    version: z.literal("1.0"),
    type: z.literal("rich"),
    provider_name: z.string(),
    provider_url: z.string(),
    title: z.string(),
    html: z.string().describe("An iframe."),
    width: z.int(),
    height: z.int(),
    thumbnail_url: z.string().optional().describe("Left out if it would be larger than you allow."),
    thumbnail_width: z.int().optional(),
    thumbnail_height: z.int().optional(),
  })
  .meta({ id: "OEmbed" });
