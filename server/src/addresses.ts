// The addresses at which a listening server is reached.
import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

const EVERY_INTERFACE = /^(0\.0\.0\.0|::)$/;
const LOOPBACK = /^(127\.|::1$)/;
/** What a device gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./;
/** Containers, virtual machines and VPNs, which a pupil's phone seldom reaches. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

const urlOf = (address: string, port: number): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

/** For a browser on the server's own machine. `bound` is the IP address that the server listens on. */
export function ownAddress(bound: string, port: number): string {
  return urlOf(EVERY_INTERFACE.test(bound) ? '127.0.0.1' : bound, port);
}

/** For other devices, the likeliest first. There is none when the server listens on loopback alone. */
export function classAddresses(bound: string, port: number, interfaces: Interfaces): string[] {
  if (LOOPBACK.test(bound)) return [];
  if (!EVERY_INTERFACE.test(bound)) return [urlOf(bound, port)];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ address, family, internal }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
    .map(({ address }) => urlOf(address, port));
}

/** What the program prints once it listens. */
export function greeting(bound: string, port: number, interfaces: Interfaces): string {
  const own = `The game is at ${ownAddress(bound, port)} (Ctrl+C stops it)`;
  if (LOOPBACK.test(bound)) return `${own}\nOnly this machine can reach it. To let a class join, start it with --host 0.0.0.0.`;
  const [first, ...others] = classAddresses(bound, port, interfaces);
  if (!first) return `${own}\nThis machine is on no network, so no class can join. Connect it to the network of the class.`;
  const lines = [own, `The class joins at ${first}race.html`];
  if (others.length)
    lines.push(`This machine is also at ${others.join(' and ')}. If the class is there, give that IP address as --host.`);
  return lines.join('\n');
}
