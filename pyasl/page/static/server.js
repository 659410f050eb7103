// Requests to pyasl.

export async function post(job, body = {}, signal = undefined) {
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`private/${job}`, { method: "POST", headers, body: JSON.stringify(body), signal });
    return await response.json();
  } catch {
    return signal?.aborted ? {} : { error: "pyasl is not answering. Is it still running? Your text is kept." };
  }
}
