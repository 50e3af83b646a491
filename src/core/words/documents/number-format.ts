import { literal, withoutNoise, type Format } from './format-tokens.js';

const MAX_DENOMINATOR = 999;

const isPlace = (token: string = ''): boolean => /^[0#?]$/.test(token);

/** Rounds in decimal, as Excel does: `toFixed` makes 1.00 of 1.005. */
function scaled(value: number, decimals: number): string {
  const [digits, exponent] = value.toExponential(14).split('e');
  const rounded = Math.round(Number(`${digits}e${Number(exponent) + decimals}`));
  return String(Number.isFinite(rounded) ? BigInt(rounded) : rounded);
}

/** Fills the places from the right. The first one takes all the digits that are left. */
function fill(tokens: readonly string[], number: string | number, thousands: string = ''): string {
  const zeros = tokens
    .filter(isPlace)
    .join('')
    .replace(/^[#?]+/, '').length;
  const digits = Array.from(String(number).replace(/^0+/, '').padStart(zeros, '0'));
  for (let place = digits.length - 4; place >= 0; place -= 3) digits[place] = `${digits[place]}${thousands}`;
  const first = tokens.findIndex(isPlace);
  return tokens.reduceRight(
    (text, token, place) => (isPlace(token) ? digits.splice(place === first ? 0 : -1).join('') : literal(token)) + text,
    '',
  );
}

/** As in `# ?/?`, `??/??` or `# ?/8`. */
function fractionFormat(tokens: readonly string[], slash: number): Format {
  const before = tokens.slice(0, tokens.findLastIndex((token, place) => place < slash && !isPlace(token)) + 1);
  const [below = ''] = /^[\d#?]*/.exec(tokens.slice(slash + 1).join('')) ?? [];
  const after = fill(tokens.slice(slash + 1 + below.length), '');
  const fixed = parseInt(below);
  return (value) => {
    const error = (parts: number): number => Math.abs(Math.round(value * parts) / parts - value);
    let parts = fixed || 1;
    for (let other = 2; !fixed && other <= Math.min(10 ** below.length - 1, MAX_DENOMINATOR); other++) {
      if (error(other) < error(parts)) parts = other;
    }
    const count = Math.round(value * parts);
    if (!before.some(isPlace)) return `${fill(before, '')}${count}/${parts}${after}`;
    return `${fill(before, Math.floor(count / parts))}${count % parts ? `${count % parts}/${parts}` : count ? '' : 0}${after}`;
  };
}

/** Shows a number that is not negative. */
export function numberFormat(code: readonly string[], language: string): Format {
  if (!code.some(isPlace)) {
    return (value) => code.map((token) => (/^general$/i.test(token) ? withoutNoise(value) : literal(token))).join('');
  }
  const [thousands, point = '.'] = (1e6 + 0.5).toLocaleString(`${language}-u-nu-latn`).match(/\D(?=0+\D5|5)/g) ?? [];
  // A comma between places groups the digits, and each one after the last place divides by a thousand.
  const shape = code.map((token) => (isPlace(token) ? '0' : /^[,.%]$/.test(token) ? token : ' ')).join('');
  const shift = (shape.includes('%') ? 2 : 0) - 3 * (/0(,+)(?![,0])/.exec(shape)?.[1]?.length ?? 0);
  const tokens = code.filter((token) => token !== ',');
  const slash = tokens.findIndex((token, place) => token === '/' && isPlace(tokens[place - 1]));
  if (slash > 0) return fractionFormat(tokens, slash);

  const cut = (mark: RegExp): string[] => {
    const place = tokens.findIndex((token) => mark.test(token));
    return place < 0 ? [] : tokens.splice(place);
  };
  const [exponentMark, ...exponent] = cut(/^e[+-]/i);
  const [hasPoint, ...decimals] = cut(/^\./);
  if (!tokens.some(isPlace)) tokens.push('#');
  const places = decimals.filter(isPlace).length;
  const step = tokens.filter(isPlace).length;

  return (value) => {
    const magnitude = Number(value.toExponential(step > 1 ? undefined : places).split('e')[1]);
    const power = exponentMark ? Math.floor(magnitude / step) * step : 0;
    const digits = Array.from(scaled(value, places + shift - power).padStart(places, '0'));
    const rest = digits.splice(digits.length - places);
    let text = fill(tokens, digits.join(''), shape.includes('0,0') ? thousands : '') + (hasPoint ? point : '');
    for (const token of decimals) {
      if (!isPlace(token)) text += literal(token);
      else if (token === '0' || Number(rest.join(''))) text += rest.shift() ?? '';
    }
    if (!exponentMark) return text;
    return text + (power < 0 ? exponentMark.replace('+', '-') : exponentMark.replace('-', '')) + fill(exponent, Math.abs(power));
  };
}
