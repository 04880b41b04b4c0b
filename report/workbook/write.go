package workbook

import (
	"bytes"
	"io"
	"slices"
	"sort"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
)

// write writes a workbook so that the same content always gives the same bytes.
// Left alone, excelize lists content types and streamed sheets in map order.
func write(w io.Writer, file *excelize.File) error {
	if file.ContentTypes != nil {
		defaults := file.ContentTypes.Defaults
		sort.Slice(defaults, func(i, j int) bool { return defaults[i].Extension < defaults[j].Extension })
	}
	file.SetZipWriter(func(w io.Writer) excelize.ZipWriter { return zip.NewWriter(w) })
	unsorted, err := file.WriteToBuffer()
	if err != nil {
		return err
	}
	return sortArchive(w, unsorted.Bytes())
}

// sortArchive copies a zip file's entries in order of name, without compressing them again.
func sortArchive(w io.Writer, archive []byte) error {
	source, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	slices.SortFunc(source.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	sorted := zip.NewWriter(w)
	for _, entry := range source.File {
		if err := sorted.Copy(entry); err != nil {
			return err
		}
	}
	return sorted.Close()
}
