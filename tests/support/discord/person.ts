const [COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT] = [2, 3, 4, 5];
const ALL_PERMISSIONS = String(2 ** 47 - 1);

export const controlsOf = (message) => (message.components ?? []).flatMap((row) => row.components);
export const buttonsOf = (message) => controlsOf(message).filter(({ type }) => type === 2);
export const selectOf = (message) => controlsOf(message).find(({ type }) => type === 3);
export const labelsOf = (message) =>
  controlsOf(message).flatMap(({ label, options }) => label ?? options.map((each) => each.label));

/** Someone's Discord client. It does only what a real one lets them. Each act gives the bot's first answer. */
export function mockPerson(mock, username) {
  const person = {
    id: mock.newId(),
    username,
    global_name: null,
    closed: false,
    seen: [],
    followUps: [],
    acts: 0,
  };
  person.dm = mock.addChannel({ type: 1, recipient: person });

  function interact(type, data, channel, message) {
    const { id, name, type: kind, parent_id, thread_metadata, permissions = ALL_PERMISSIONS } = channel;
    const user = { id: person.id, username };
    const sent = {
      id: mock.newId(),
      token: `interaction-${mock.newId()}`,
      application_id: mock.applicationId,
      type,
      data,
      channel: { id, name, type: kind, parent_id, thread_metadata },
      app_permissions: permissions,
      ...(kind === 1 ? { user } : { guild_id: mock.guildId, member: { user } }),
      ...(message && { message: { id: message.id, flags: message.flags ?? 0 } }),
    };
    person.acts += 1;
    return new Promise((resolve) => {
      mock.interactions.set(sent.token, { sent, channel, person, message, resolve });
      mock.gateway.dispatch("INTERACTION_CREATE", sent);
    });
  }

  function optionsFor(name, given, channel, focused) {
    const command = mock.commands.find((each) => each.name === name);
    if (!command?.contexts.includes(channel.type === 1 ? 1 : 0)) throw new Error(`There is no /${name} here`);
    return Object.entries(given).map(([option, value]) => {
      const { type } = command.options.find((each) => each.name === option);
      return { name: option, type, value, ...(option === focused && { focused: true }) };
    });
  }

  const touch = (message, data) => interact(COMPONENT, data, mock.channels.get(message.channel_id), message);

  return Object.assign(person, {
    command: (channel, name, given = {}) =>
      interact(COMMAND, { name, type: 1, options: optionsFor(name, given, channel) }, channel),
    /** The last of the options is the one being typed. */
    suggestions: (channel, name, given) =>
      interact(
        AUTOCOMPLETE,
        { name, type: 1, options: optionsFor(name, given, channel, Object.keys(given).at(-1)) },
        channel,
      ),
    pressButton: (message, { custom_id }) => touch(message, { custom_id, component_type: 2 }),
    pickValues: (message, values) =>
      touch(message, { custom_id: selectOf(message).custom_id, component_type: 3, values }),
    /** The first button or option whose label starts so. */
    press(message, start) {
      const starts = ({ label, disabled }) => label.startsWith(start) && !disabled;
      const [button, option] = [buttonsOf(message).find(starts), selectOf(message)?.options.find(starts)];
      if (!button && !option)
        throw new Error(`“${start}” isn't among: ${labelsOf(message).join(", ")}\n${message.content}`);
      return button ? person.pressButton(message, button) : person.pickValues(message, [option.value]);
    },
    /** A field that is given no text keeps what it had. */
    submit({ modal, from, channel_id }, ...texts) {
      const components = modal.components.map(({ component: { custom_id, value = "" } }, index) => ({
        type: 18,
        component: { type: 4, custom_id, value: texts[index] ?? value },
      }));
      return interact(
        MODAL_SUBMIT,
        { custom_id: modal.custom_id, components },
        mock.channels.get(channel_id),
        from,
      );
    },
  });
}
