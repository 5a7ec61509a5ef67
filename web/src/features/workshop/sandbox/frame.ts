// Runs in the sandbox's frame, which has an opaque origin. A worker that it starts has one too,
// and the frame's Content-Security-Policy. This only passes messages on.

self.onmessage = ({ data, ports: [port] }: MessageEvent<BlobPart[]>) => {
  if (!port) return;
  self.onmessage = null;
  const script = URL.createObjectURL(new Blob(data, { type: "text/javascript" }));
  const worker = new Worker(script, { name: "bot" });
  port.onmessage = (event) => worker.postMessage(event.data);
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => port.postMessage({ error: `${event.message}` });
};
