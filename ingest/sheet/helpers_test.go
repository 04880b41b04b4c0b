package sheet

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
)

const (
	mainNamespace = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationsHead = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	sheetPart     = "xl/worksheets/sheet1.xml"
)

// parts are those of a workbook with one sheet. Its styles are 1 for a date, 2 for a percentage and 3 for days as a unit.
func parts(worksheet string) map[string]string {
	return map[string]string{
		"_rels/.rels":     relationsHead + `<Relationship Id="r" Type="` + relationTypes + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook ` + mainNamespace + ` xmlns:r="` + relationTypes + `"><sheets><sheet name="Teams" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": relationsHead + `<Relationship Id="a" Type="` + relationTypes + `/worksheet" Target="/` + sheetPart + `"/>` +
			`<Relationship Id="b" Type="` + relationTypes + `/sharedStrings" Target="sharedStrings.xml"/>` +
			`<Relationship Id="c" Type="` + relationTypes + `/styles" Target="styles.xml"/></Relationships>`,
		"xl/sharedStrings.xml": `<sst ` + mainNamespace + `><si><t>Otters &amp; Co</t></si><si/><si><r><t>東</t></r><r><t>京_x000D_</t></r><rPh><t>とう</t></rPh></si></sst>`,
		"xl/styles.xml": `<styleSheet ` + mainNamespace + `><numFmts><numFmt numFmtId="164" formatCode="0 &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
		sheetPart: worksheet,
	}
}

func worksheet(rows, after string) string {
	return `<?xml version="1.0"?><worksheet ` + mainNamespace + `><sheetData>` + rows + `</sheetData>` + after + `</worksheet>`
}

func zipped(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := part.Write([]byte(parts[name])); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// firstSheet returns the rows of a file's first sheet, or else its problems.
func firstSheet(name string, data []byte) ([]Row, string) {
	file, problems := FromBytes(name, data)
	if file == nil || len(file.Sheets) == 0 {
		return nil, problems.Error()
	}
	rows, problems := file.Sheets[0].Rows()
	return rows, problems.Error()
}

// listing spells cells as "A1=x B1=y".
func listing(rows []Row) string {
	var cells []string
	for _, row := range rows {
		for _, cell := range row.Cells() {
			cells = append(cells, cell.At.Cell()+"="+cell.Text)
		}
	}
	return strings.Join(cells, " ")
}

func wantCells(t *testing.T, name string, data []byte, want string) {
	t.Helper()
	if rows, problems := firstSheet(name, data); listing(rows) != want || problems != "" {
		t.Errorf("got %q %s\nwant %q", listing(rows), problems, want)
	}
}

func wantRefusal(t *testing.T, name string, data []byte, want string) {
	t.Helper()
	if _, problems := firstSheet(name, data); !strings.HasPrefix(problems, name) || !strings.Contains(problems, want) {
		t.Errorf("%s gave %q, want %q", name, problems, want)
	}
}
