import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Bindings } from "./bindings.ts";

/** The alphabet has 32 characters, so each takes five bits with no bias. It leaves out i, l, o and u, which are misread. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_RANDOM = 16;
const ID_CHECK = 4;
const SECRET_LENGTH = 32;

type Kind = "game" | "player" | "address" | "club";

const encode = (bytes: Uint8Array): string => Array.from(bytes, (byte) => ALPHABET[byte % 32]).join("");

function withCheck({ ID_SALT }: Bindings, kind: Kind, random: string): string {
  return random + encode(sha256(utf8ToBytes(`${ID_SALT ?? ""}:${kind}:${random}`)).subarray(0, ID_CHECK));
}

/** An id has 80 random bits and 20 check bits. */
export function newId(env: Bindings, kind: Kind): string {
  return withCheck(env, kind, encode(randomBytes(ID_RANDOM)));
}

/** An id that is the same each time for the same text. It is no harder to guess than that text. */
export function derivedId(env: Bindings, kind: Kind, text: string): string {
  return withCheck(env, kind, encode(sha256(utf8ToBytes(text)).subarray(0, ID_RANDOM)));
}

/** The id of the object that looks after an address. */
export const addressId = (env: Bindings, email: string): string => derivedId(env, "address", email);

/** Catches an id that this server never made before it wakes an object, for which workerd would create a file. */
export function isId(env: Bindings, kind: Kind, text: string): boolean {
  return text === withCheck(env, kind, text.slice(0, ID_RANDOM)) && text.length === ID_RANDOM + ID_CHECK;
}

export function newSeed(): string {
  return bytesToHex(randomBytes(32));
}

/** A credential is `ID.SECRET`. It names the object that keeps its hash, so nothing is signed. */
export function newCredential(objectId: string): string {
  return `${objectId}.${encode(randomBytes(SECRET_LENGTH))}`;
}

/** A credential that is the same each time for whoever holds the token. So a retry can be given it again, though it is stored hashed. */
export function derivedCredential(objectId: string, token: string): string {
  return `${objectId}.${encode(hmac(sha256, utf8ToBytes(token), utf8ToBytes(objectId)))}`;
}

/** The id of the object that can check a credential, or null if it names none. */
export function issuerOf(env: Bindings, kind: Kind, credential: string): string | null {
  const [id = ""] = credential.split(".", 1);
  return isId(env, kind, id) ? id : null;
}

/** A credential has 160 random bits, so a plain hash is enough. */
export function hashOf(credential: string): string {
  return bytesToHex(sha256(utf8ToBytes(credential)));
}
