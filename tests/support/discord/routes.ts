import { commandFaults, messageFaults, modalFaults, suggestionFaults } from "./limits";

const EPHEMERAL = 64;
const [MESSAGE, UPDATE, SUGGESTIONS, MODAL] = [4, 7, 8, 9];
/** By the type of the interaction: a command, a component, autocompletion, a modal. */
const ANSWERS = { 2: [MESSAGE, MODAL], 3: [MESSAGE, UPDATE, MODAL], 4: [SUGGESTIONS], 5: [MESSAGE, UPDATE] };

export const error = (status, code) => ({ status, body: { code, message: "Refused by the mock" } });
const fine = (body) => (body ? { status: 200, body } : { status: 204 });

/** Discord's REST API, as far as the site uses it: `[method, path, handler, whether it needs the bot's token]`. */
export function mockRoutes(mock) {
  const { channels, interactions } = mock;
  const checked = (found, work) =>
    found.length > 0 ? (mock.faults.push(...found), error(400, 50035)) : work();

  function addMessage(channel, body, file) {
    const message = { ...body, id: mock.newId(), channel_id: channel.id, file, edits: 0 };
    channel.messages.push(message);
    return message;
  }

  const inChannel = (work) => (request, channelId, messageId) => {
    const channel = channels.get(channelId);
    const message = channel?.messages.find(({ id }) => id === messageId);
    if (!channel) return error(404, 10003);
    if (messageId && !message) return error(404, 10008);
    if (messageId && channel.archived) return error(400, 50083);
    if (mock.blockedWords?.test(JSON.stringify(request.body ?? ""))) return error(400, 200000);
    return work(request, channel, message);
  };
  const shown = ({ file: _file, ...message }) => fine(message);

  function createMessage({ body, file }, channel) {
    if (channel.recipient?.closed) return error(403, 50007);
    channel.archived = false;
    const earlier = body.enforce_nonce && channel.messages.find(({ nonce }) => nonce === body.nonce);
    return checked(messageFaults(body), () => shown(earlier || addMessage(channel, body, file)));
  }

  function editMessage({ body, file }, _channel, message) {
    return checked(messageFaults(body), () =>
      shown(Object.assign(message, body, { file, edits: message.edits + 1 })),
    );
  }

  function startThread({ body }, channel, message) {
    if (channels.has(message.id)) return error(400, 160004);
    const thread = {
      id: message.id,
      type: 11,
      name: body.name,
      parent_id: channel.id,
      thread_metadata: {},
      messages: [],
    };
    return checked(
      body.name.length > 100 ? ["a thread's name"] : [],
      () => (channels.set(thread.id, thread), fine({ id: thread.id })),
    );
  }

  function answer({ body: { type, data } }, token) {
    const interaction = interactions.get(token);
    if (!interaction) return error(404, 10062);
    const { sent, channel, person } = interaction;
    const check = { [SUGGESTIONS]: suggestionFaults, [MODAL]: modalFaults }[type] ?? messageFaults;
    const found = [
      ...check(data),
      ...(interaction.answer ? ["a second answer"] : []),
      ...(ANSWERS[sent.type].includes(type) && (type !== UPDATE || sent.message)
        ? []
        : [`answer ${type} to ${sent.type}`]),
    ];
    interaction.answer = { faults: found };
    if (type === SUGGESTIONS) interaction.answer = data.choices;
    else if (type === MODAL)
      interaction.answer = { modal: data, from: interaction.message, channel_id: channel.id };
    else if (type === UPDATE) interaction.answer = Object.assign(interaction.message, data);
    else interaction.answer = reply(interaction, data);
    person.seen.push(JSON.stringify(data));
    interaction.resolve(interaction.answer);
    return checked(found, fine);
  }

  const reply = ({ channel }, data) =>
    data.flags & EPHEMERAL
      ? { ...data, id: mock.newId(), channel_id: channel.id }
      : addMessage(channel, data);

  function followUp({ body }, token) {
    const interaction = interactions.get(token);
    if (!interaction?.answer) return error(404, 10015);
    interaction.person.followUps.push(body.content);
    return checked(messageFaults(body), () => fine(reply(interaction, body)));
  }

  function authorize({ query }) {
    const back = new URL(query.get("redirect_uri"));
    const wrong =
      query.get("client_id") !== mock.applicationId ||
      query.get("scope") !== "identify" ||
      !query.get("state");
    back.search = new URLSearchParams({
      ...(mock.browsing ? { code: mock.browsing.id } : { error: "access_denied" }),
      state: query.get("state"),
    });
    mock.redirectUri = query.get("redirect_uri");
    return checked(wrong ? ["the sign-in's address"] : [], () => ({
      status: 302,
      headers: { Location: back.href },
    }));
  }

  function trade({ body, headers }) {
    const client = decodeURIComponent(atob(headers.authorization.replace("Basic ", "")));
    if (client !== `${mock.applicationId}:${mock.secret}`)
      return { status: 401, body: { error: "invalid_client" } };
    if (body.redirect_uri !== mock.redirectUri) return { status: 400, body: { error: "invalid_grant" } };
    return fine({
      access_token: `access-${body.code}`,
      token_type: "Bearer",
      expires_in: 604800,
      scope: "identify",
    });
  }

  function whoIs({ headers }) {
    const { id, username, global_name } = mock.people.get(
      headers.authorization.replace("Bearer access-", ""),
    );
    return fine({ id, username, global_name, avatar: null, discriminator: "0" });
  }

  const sessions = () => ({
    total: 1000,
    remaining: mock.sessionsLeft,
    reset_after: 3_600_000,
    max_concurrency: 1,
  });
  const MESSAGES = String.raw`/channels/(\d+)/messages`;
  return [
    [
      "GET",
      "/applications/@me",
      () => fine({ id: mock.applicationId, name: "Hallbot", interactions_endpoint_url: mock.endpoint }),
      true,
    ],
    [
      "GET",
      "/gateway/bot",
      () => fine({ url: mock.socketUrl, shards: 1, session_start_limit: sessions() }),
      true,
    ],
    [
      "PUT",
      `/applications/${mock.applicationId}/commands`,
      ({ body }) => checked(body.flatMap(commandFaults), () => fine((mock.commands = body))),
      true,
    ],
    [
      "POST",
      "/users/@me/channels",
      ({ body }) => fine({ id: mock.people.get(body.recipient_id).dm.id }),
      true,
    ],
    ["POST", MESSAGES, inChannel(createMessage), true],
    ["PATCH", String.raw`${MESSAGES}/(\d+)`, inChannel(editMessage), true],
    [
      "DELETE",
      String.raw`${MESSAGES}/(\d+)`,
      inChannel(
        (_, channel, message) => (channel.messages.splice(channel.messages.indexOf(message), 1), fine()),
      ),
      true,
    ],
    ["POST", String.raw`${MESSAGES}/(\d+)/threads`, inChannel(startThread), true],
    [
      "PATCH",
      String.raw`/channels/(\d+)`,
      inChannel(({ body }, channel) => fine({ id: Object.assign(channel, body).id })),
      true,
    ],
    ["POST", String.raw`/interactions/\d+/([\w-]+)/callback`, answer],
    ["POST", String.raw`/webhooks/${mock.applicationId}/([\w-]+)`, followUp],
    ["POST", String.raw`/webhooks/(\d+)/[\w-]+`, inChannel(createMessage)],
    ["GET", "/oauth2/authorize", authorize],
    ["POST", "/oauth2/token", trade],
    ["GET", "/users/@me", whoIs],
  ].map(([method, path, handle, needsToken]) => ({
    method,
    path: new RegExp(`^${path}$`),
    handle,
    needsToken,
  }));
}
