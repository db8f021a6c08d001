import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;

/** An .xlsx file from { sheet name: rows }. A cell is a number, a string, null or { date: serial number }. */
export function workbook(sheets, { hidden = [], extraParts = {} } = {}) {
  const strings = [];
  const cell = (value, address) => {
    if (value === null) return '';
    if (typeof value === 'string') return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    return `<c r="${address}"${value.date ? ' s="1"' : ''}><v>${value.date ?? value}</v></c>`;
  };
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, String.fromCharCode(65 + j) + (i + 1))).join('')}</row>`;

  const parts = {};
  let entries = '';
  let relations = relation('s', 'sharedStrings', 'sharedStrings.xml') + relation('f', 'styles', 'styles.xml');
  Object.entries(sheets).forEach(([name, rows], i) => {
    parts[`xl/worksheets/sheet${i}.xml`] = `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
    entries += `<sheet name="${name}" sheetId="${i + 1}"${hidden.includes(name) ? ' state="hidden"' : ''} r:id="r${i}"/>`;
    relations += relation(`r${i}`, 'worksheet', `worksheets/sheet${i}.xml`);
  });
  parts['xl/workbook.xml'] = `<workbook xmlns:r="${RELATIONS}"><sheets>${entries}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${relations}</Relationships>`;
  parts['xl/sharedStrings.xml'] = `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`;
  parts['xl/styles.xml'] = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  const encoded = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync({ ...Object.fromEntries(encoded), ...extraParts }, { level: 1 });
}
