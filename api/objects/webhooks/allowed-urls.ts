import ipaddr from "ipaddr.js";
import { isLoopback } from "../../platform/bindings.ts";

const INNER_NAMES = /(?:^[^.]*|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|arpa))$/;

/** Why a webhook may not go to an address; null if it may. Where a name leads is checked by the runtime, at each connection. */
export function whyUrlIsRefused(text: string, allowLoopback: boolean): string | null {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return "Give a whole address that starts with https://.";
  if (url.username || url.password) return "An address cannot hold a login. Check the signature instead.";
  // Parsing has turned every other spelling of an IP address into the standard one.
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, "");
  if (isLoopback(host))
    return allowLoopback ? null : "That is this machine, and its operator has not allowed that.";
  const isPublic = ipaddr.isValid(host)
    ? ipaddr.parse(host).range() === "unicast" && !/^::/.test(host)
    : !INNER_NAMES.test(host);
  if (!isPublic) return "That is not a public address.";
  return url.protocol === "https:" ? null : "Only https addresses are accepted.";
}
