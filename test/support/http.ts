/** Calls a running server's API, and throws on an error. A body makes it a POST. */
export function apiAt(url, token) {
  return async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`${url}/v1${path}`, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  };
}

export async function playerAt(url, name = "Ana", more = {}) {
  const { token, player } = await apiAt(url)("/players", { name, ...more });
  return Object.assign(apiAt(url, token), { token, id: player.id });
}
