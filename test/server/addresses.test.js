import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classAddresses, greeting, ownAddress } from '../../server/src/addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const lo = [v4('127.0.0.1', true)];
const LAPTOP = {
  lo,
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

test('the class gets the address of a real network before that of a virtual one', () => {
  for (const bound of ['0.0.0.0', '::']) {
    assert.deepEqual(classAddresses(bound, 8000, LAPTOP), ['http://192.168.1.20:8000/', 'http://172.17.0.1:8000/']);
    assert.equal(ownAddress(bound, 8000), 'http://127.0.0.1:8000/');
  }
  assert.match(greeting('0.0.0.0', 8000, LAPTOP), /class joins at http:\/\/192\.168\.1\.20:8000\/race\.html\n.*172\.17\.0\.1/);
});

test('a server on one address gives that one', () => {
  assert.deepEqual(classAddresses('172.17.0.1', 80, LAPTOP), ['http://172.17.0.1:80/']);
  assert.equal(ownAddress('::1', 8000), 'http://[::1]:8000/');
});

test('a server that no class can reach gives no address, and says why', () => {
  for (const bound of ['127.0.0.1', '::1']) assert.deepEqual(classAddresses(bound, 8000, LAPTOP), []);
  assert.match(greeting('127.0.0.1', 8000, LAPTOP), /Only this machine.*--host 0\.0\.0\.0/);
  assert.match(greeting('0.0.0.0', 8000, { lo }), /on no network/);
});
