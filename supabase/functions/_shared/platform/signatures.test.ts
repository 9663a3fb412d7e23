import { expect, test } from 'vitest';
import { isFromResend, isFromTwilio } from './signatures.ts';

test("Svix's published example is believed for five minutes, and only as it was signed", async () => {
  const headers = new Headers({
    'svix-id': 'msg_loFOjxBNrRLzqYUf',
    'svix-timestamp': '1731705121',
    'svix-signature': 'v1,old v1,rAvfW3dJ/X/qxhsaXPOyyCGmRKsaKWcsNccKXlIktD0=',
  });
  const body = '{"event_type":"ping","data":{"success":true}}';
  const check = (text: string, seconds: number): Promise<boolean> =>
    isFromResend('whsec_plJ3nmyCDGBKInavdOK15jsl', headers, text, (1731705121 + seconds) * 1000);

  expect(await check(body, 299)).toBe(true);
  expect(await check(body, 301)).toBe(false);
  expect(await check(body.replace('true', 'false'), 0)).toBe(false);
});

test("Twilio's published example is believed, and only at its own address", async () => {
  const headers = new Headers({ 'x-twilio-signature': 'L/OH5YylLD5NRKLltdqwSvS0BnU=' });
  const form = new URLSearchParams({
    To: '+18005551212',
    From: '+14158675310',
    Digits: '1234',
    Caller: '+14158675310',
    CallSid: 'CA1234567890ABCDE',
  });
  const url = 'https://example.com/myapp.php?foo=1&bar=2';

  expect(await isFromTwilio('12345', headers, url, form)).toBe(true);
  expect(await isFromTwilio('12345', headers, `${url}0`, form)).toBe(false);
});
