/** The name of a drawn picture's emblem. */
export const emblemIn = ({ type, bytes }) =>
  type === "image/svg+xml" ? (/<desc>([\w-]+), from/.exec(bytes.toString())?.[1] ?? "person") : "uploaded";
