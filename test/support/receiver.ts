import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A webhook receiver on loopback. `status` is what it answers; with null it never does. */
export async function startReceiver() {
  const receiver = { status: 200, accepted: [], hanging: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null || receiver.status === null) return receiver.hanging++;
    if (receiver.status === 200) receiver.accepted.push({ body, headers: request.headers });
    return response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/`,
    hangUp: () => server.closeAllConnections(),
  });
}
