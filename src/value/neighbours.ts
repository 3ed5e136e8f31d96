import { withoutCredentials } from "./credentials.js";

/** Stands for what is left out because it is not at fault, and may be a secret that nothing marks. */
export const OMITTED = "…";

const URL = /\b([a-z][\w+.-]{0,30}:\/\/)([^\s"/]{0,300}@)?([^\s"/?#]{0,300})([^\s"]*)/gi;
/** Here a path names a queue, an issuer or an object. Elsewhere, as in a webhook, it may be the key itself. */
const AWS_PLACE = /^s3:|\.amazonaws\.com(\.cn)?$/;
const SETTING = /(?<![\w.-])([\w.-]{1,100}=)(?!\(sensitive)('[^']*'|\\"[^"]*\\"|[^\s"';&,]+)/g;

/** Whether a text is made of other values: JSON, XML, or several lines. Line ends may be escaped. */
export function isDocument(text: string): boolean {
  const trimmed = text.trim();
  return /\n|\\n/.test(trimmed.replace(/(\\n)+$/, "")) || /^(#!|[[{].*["':]|<.*>.*<)/s.test(trimmed.slice(0, 200));
}

/** `text` with each URL cut down to where it leads, and without what looks like a credential. */
function withoutUrlSecrets(text: string): string {
  if (!text.includes("://")) return withoutCredentials(text);
  return withoutCredentials(text).replace(URL, (_, scheme: string, user = "", host: string, rest: string) => {
    const [path = ""] = rest.split(/[?#]/);
    const kept = path.length <= 1 || AWS_PLACE.test(scheme + host) ? path : "/";
    return `${scheme}${user && `${OMITTED}@`}${host}${kept}${kept === rest ? "" : OMITTED}`;
  });
}

/** A single value without the others that it carries, as a URL, a connection string or a command line does. */
export function abridged(value: string): string {
  const rest = withoutUrlSecrets(value);
  // A name or a path may have an equals sign in it.
  return /[\s;&,]|^[A-Z_\d]+=/.test(rest) ? rest.replace(SETTING, `$1${OMITTED}`) : rest;
}
