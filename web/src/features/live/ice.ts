// WebRTC expects a server to carry its descriptions at once. Here a person does, in minutes.

const GATHERING_MS = 4000;
/** Well within the 11 s for which Firefox tries an address. */
const RENEWAL_MS = 4000;
const RECOVERY_MS = 3000;

/** There is no server to pass addresses on later, so the one description must hold them all. */
export async function describe(connection: RTCPeerConnection): Promise<string> {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
    setTimeout(resolve, GATHERING_MS);
  });
  await connection.setLocalDescription();
  await gathered;
  return connection.localDescription?.sdp ?? "";
}

/** Leaves room for `keepTrying`, and has the host begin the encryption, which also times out. */
export function takeOffer(connection: RTCPeerConnection, offer: string): Promise<void> {
  const sdp = offer
    .replace(/^a=end-of-candidates\s+/gm, "")
    .replace("a=setup:actpass", "a=setup:active");
  return connection.setRemoteDescription({ type: "offer", sdp });
}

/**
 * Keeps a guest's browser trying until the host has the reply.
 *
 * Firefox gives up for good after 5 s with no address to try, and as a host it makes its mDNS name
 * known only once it has the reply. So the guest also tries its own socket, which never accepts.
 */
export function keepTrying(connection: RTCPeerConnection, channel: RTCDataChannel): void {
  const addresses = [
    ...udpCandidates(connection.localDescription).filter((text) => text.includes(" typ host")),
    ...udpCandidates(connection.remoteDescription),
  ];
  let foundation = 1000;
  const renew = () => {
    if (channel.readyState !== "connecting") return clearInterval(timer);
    if (connection.iceConnectionState === "connected") return;
    for (const address of addresses) {
      // Chromium ignores a candidate that it has seen before, unless its foundation is new.
      const candidate = address.replace(/:\S+/, `:${foundation++}`);
      connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    }
  };
  const timer = setInterval(renew, RENEWAL_MS);
  connection.addEventListener("connectionstatechange", () => hasFailed(connection) && renew());
  renew();
}

/** Chromium passes through `failed` and recovers, so only a failure that lasts is told. */
export function onFailure(connection: RTCPeerConnection, tell: () => void): void {
  let timer: number | undefined;
  connection.addEventListener("connectionstatechange", () => {
    clearTimeout(timer);
    if (hasFailed(connection)) timer = setTimeout(tell, RECOVERY_MS);
  });
}

function hasFailed(connection: RTCPeerConnection): boolean {
  return connection.connectionState === "failed";
}

function udpCandidates(description: RTCSessionDescription | null): string[] {
  return description?.sdp.match(/candidate:\S+ \d+ udp .*/gi) ?? [];
}
