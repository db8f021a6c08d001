import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;

const FORMATS = { date: 14, clock: 21, elapsed: 46, chinese: 164, unit: 165 };
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy&quot;年&quot;m&quot;月&quot;"/>
<numFmt numFmtId="165" formatCode="0.0&quot; ms&quot;;[Red]\\-0.0"/></numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
<cellXfs>${[0, ...Object.values(FORMATS)].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

export const letters = (column) =>
  (column > 25 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/**
 * An .xlsx file from { sheet name: rows }, or with a sheet's XML in place of its rows. A cell is a number, a string,
 * null, { formula, value }, or a number under the name of its format, such as { date: 45000 }.
 */
export function workbook(sheets, options = {}) {
  const { hidden = [], hiddenRows = [], hiddenColumns = [], merges = [], properties = '', extraParts = {} } = options;
  const strings = [];
  const cell = (value, address) => {
    if (value === null) return '';
    if (typeof value === 'string') return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (value.formula) return `<c r="${address}"><f>${value.formula}</f><v>${value.value ?? ''}</v></c>`;
    const [[format, number]] = Object.entries(value);
    return `<c r="${address}" s="${Object.keys(FORMATS).indexOf(format) + 1}"><v>${number}</v></c>`;
  };
  const row = (cells, i) =>
    `<row r="${i + 1}"${hiddenRows.includes(i + 1) ? ' hidden="1"' : ''}>${cells.map((value, j) => cell(value, letters(j) + (i + 1))).join('')}</row>`;
  const columns = hiddenColumns.map((column) => `<col min="${column}" max="${column}" hidden="true"/>`).join('');
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  const sheet = (rows) =>
    `<worksheet><cols>${columns}</cols><sheetData>${typeof rows === 'string' ? rows : rows.map(row).join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;

  const parts = {};
  let entries = '';
  let relations = relation('s', 'sharedStrings', 'sharedStrings.xml') + relation('f', 'styles', 'styles.xml');
  Object.entries(sheets).forEach(([name, rows], i) => {
    parts[`xl/worksheets/sheet${i}.xml`] = sheet(rows);
    entries += `<sheet name="${name}" sheetId="${i + 1}"${hidden.includes(name) ? ' state="hidden"' : ''} r:id="r${i}"/>`;
    relations += relation(`r${i}`, 'worksheet', `worksheets/sheet${i}.xml`);
  });
  parts['xl/workbook.xml'] =
    `<workbook xmlns:r="${RELATIONS}"><workbookPr ${properties}/><sheets>${entries}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${relations}</Relationships>`;
  parts['xl/sharedStrings.xml'] = `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`;
  parts['xl/styles.xml'] = STYLES;
  const encoded = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync({ ...Object.fromEntries(encoded), ...extraParts }, { level: 1 });
}
