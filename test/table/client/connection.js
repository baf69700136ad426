import { Hooks } from "./hooks.js";

/** The tab's one WebSocket. Everything crosses it as JSON. */
class Connection {
  #socket;
  #handlers = {};
  #pending = new Map();
  #lastId = 0;
  #backlog = [];

  /** How many messages have passed, pings aside. The harness watches it to learn when all is quiet. */
  traffic = 0;

  /** Resolves to the world's data. Later events wait until `resume` says that the world is built. */
  open() {
    this.#socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
    return new Promise((resolve, reject) => {
      this.#socket.onmessage = ({ data: json }) => {
        const message = JSON.parse(json);
        if (message.event === "welcome") resolve(message.data);
        else if (message.event === "refused") reject(new Error(message.data));
        else if (message.event && this.#backlog) this.#backlog.push(message);
        else this.#dispatch(message);
      };
      this.#socket.onclose = () => {
        reject(new Error("The practice table's server is not running."));
        this.#handlers.close?.();
      };
    });
  }

  /** Falls silent, as a closed tab does, and resolves once the server has let go. */
  async close() {
    if (this.#socket.readyState === WebSocket.CLOSED) return;
    this.#socket.onmessage = null;
    await new Promise((resolve) => {
      this.#socket.onclose = resolve;
      this.#socket.close();
    });
  }

  resume() {
    const backlog = this.#backlog;
    this.#backlog = null;
    for (const message of backlog) this.#dispatch(message);
  }

  on(event, handler) {
    this.#handlers[event] = handler;
  }

  /** `accept` runs as the reply arrives, so that its effects stay in order with the server's broadcasts. */
  request(request, data, accept = (result) => result) {
    const id = ++this.#lastId;
    if (request !== "ping") this.traffic++;
    return new Promise((resolve, reject) => {
      this.#socket.send(JSON.stringify({ id, request, data }));
      this.#pending.set(id, { request, accept, resolve, reject });
    });
  }

  #dispatch({ id, event, data, result, error }) {
    const reply = this.#pending.get(id);
    this.#pending.delete(id);
    if (reply?.request !== "ping") this.traffic++;
    try {
      if (event) this.#handlers[event](data);
      else if (error === undefined) reply.resolve(reply.accept(result));
      else reply.reject(new Error(error));
    } catch (failure) {
      if (reply) reply.reject(failure);
      else Hooks.onError(`the ${event} event`, failure, { log: "error" });
    }
  }
}

export const connection = new Connection();
