// What Discord's documentation says that it refuses. Each function gives the faults that it finds.

const isText = (text, most, least = 1) =>
  typeof text === "string" && text.trim().length >= least && text.length <= most && text.isWellFormed();
const isAbsentOr = (text, most) => text === undefined || isText(text, most);
const distinct = (list) => new Set(list).size === list.length;
const faults = (checks) => Object.keys(checks).filter((name) => !checks[name]);

function controlFaults({
  type,
  custom_id: id,
  label,
  style,
  placeholder,
  options,
  min_values: min = 1,
  max_values: max = 1,
}) {
  if (type === 2)
    return faults({
      "a button's id": isText(id, 100),
      "a button's label": isText(label, 80),
      "a button's style": style >= 1 && style <= 4,
    });
  return faults({
    "a control's type": type === 3,
    "a select's id": isText(id, 100),
    "a select's placeholder": isAbsentOr(placeholder, 150),
    "1 to 25 options": options.length >= 1 && options.length <= 25,
    "an option's texts": options.every(
      (each) => isText(each.label, 100) && isText(each.value, 100) && isAbsentOr(each.description, 100),
    ),
    "distinct values": distinct(options.map(({ value }) => value)),
    "a select's range": min >= 0 && min <= max && max >= 1 && max <= options.length,
    "too many defaults": options.filter((each) => each.default).length <= max,
  });
}

export function messageFaults({
  content = "",
  embeds = [],
  components = [],
  attachments = [],
  nonce,
  allowed_mentions: pings,
}) {
  const controls = components.flatMap((row) => row.components);
  return [
    ...faults({
      "an empty message": content.trim() !== "" || embeds.length > 0,
      "2,000 characters": isText(content, 2000, 0),
      "an embed's texts": embeds.every(
        ({ description, author }) => isText(description, 4096) && isAbsentOr(author?.name, 256),
      ),
      "5 rows": components.length <= 5,
      "5 buttons or 1 select a row": components.every(
        ({ type, components: own }) =>
          type === 1 &&
          (own.length === 1 || (own.length > 1 && own.length <= 5 && own.every((each) => each.type === 2))),
      ),
      "distinct ids": distinct(controls.map((each) => each.custom_id)),
      "a picture's description": attachments.every(({ description }) => isAbsentOr(description, 1024)),
      "a nonce of 25": isAbsentOr(nonce, 25),
      // Discord allows this. It would ping whoever the text names.
      "no limit on pings": pings?.parse?.length === 0,
    }),
    ...controls.flatMap(controlFaults),
  ];
}

export function modalFaults({ custom_id: id, title, components }) {
  return faults({
    "a modal's id": isText(id, 100),
    "a modal's title": isText(title, 45),
    "1 to 5 fields": components.length >= 1 && components.length <= 5,
    "a field's label": components.every(
      ({ type, label, description }) => type === 18 && isText(label, 45) && isAbsentOr(description, 100),
    ),
    "a field's text": components.every(
      ({ component: { type, max_length: most, value } }) =>
        type === 4 && most >= 1 && most <= 4000 && (value ?? "").length <= most,
    ),
  });
}

export function suggestionFaults({ choices }) {
  return faults({
    "25 suggestions": choices.length <= 25,
    "a suggestion's texts": choices.every(({ name, value }) => isText(name, 100) && isText(value, 100)),
  });
}

export function commandFaults({ name, description, options }) {
  const required = options.map((each) => Boolean(each.required));
  return faults({
    "a command's names": [{ name, description }, ...options].every(
      (each) => /^[a-z-]{1,32}$/.test(each.name) && isText(each.description, 100),
    ),
    "required options first":
      required.lastIndexOf(true) < (required.includes(false) ? required.indexOf(false) : Infinity),
    "6,000 characters": options.every(({ max_length: most = 1 }) => most <= 6000),
  });
}
