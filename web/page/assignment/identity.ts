// Names and student numbers, as keyboards type them and as slips carry them.

export const LONGEST_NAME = 40;

export interface Student {
  readonly name: string;
  readonly number: string;
}

/** A slip parts its fields with a bar. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replaceAll('|', '¦');

/** A slip writes a name's spaces as underscores, since a chat may break a line at any space. */
export const cleanStudent = ({ name, number }: Student): Student => ({
  name: plain(name).replace(/[ _]+/g, ' ').trim().normalize('NFKC'),
  number: plain(number).replaceAll(' ', '').toUpperCase().normalize('NFKC'),
});

/** Seat 07 is seat 7. */
export const numberKey = (number: string): string => number.replace(/^0+(?=.)/, '');
export const nameKey = (name: string) => name.replaceAll(' ', '').toLowerCase();

const sameName = (a: Student, b: Student): boolean => nameKey(a.name) === nameKey(b.name);
export const sameNumber = (a: Student, b: Student): boolean => numberKey(a.number) === numberKey(b.number);
export const sameStudent = (a: Student, b: Student): boolean => sameName(a, b) && sameNumber(a, b);

export const nameOf = ({ name, number }: Student): string => `${name} ${number}`;
