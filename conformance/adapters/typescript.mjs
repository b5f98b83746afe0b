// Passes the runner's calls to the TypeScript SDK. README.md describes the lines.
import { createInterface } from "node:readline";
import { Client, GanderError } from "../../sdk-typescript/dist/index.mjs";

const client = new Client();

function invoke({ method, params, timeout_ms: timeout }) {
  if (method === "call") return client.call(params.method, params.params, { timeout });
  const name = method === "dispatch_tool" ? "callTool" : method.replace(/[._](.)/g, (_, letter) => letter.toUpperCase());
  // A method without parameters takes its options first.
  return Object.keys(params).length === 0 ? client[name]() : client[name](params, { timeout });
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    const began = performance.now();
    const result = await invoke(JSON.parse(line));
    console.log(JSON.stringify({ result, seconds: (performance.now() - began) / 1000 }));
  } catch (error) {
    if (!(error instanceof GanderError)) throw error;
    console.log(JSON.stringify({ code: error.code, message: error.message, retryable: error.retryable }));
  }
}
await client.close();
