package dashboard

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"runtime"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/sync/errgroup"
)

// chunk is a part of the page's data that the browser opens only when a view needs it.
type chunk struct {
	Name string
	// Data is JSON, gzipped and in base64, which has no character that could end its element.
	Data    template.HTML
	content func() any
}

// packChunks fills in each chunk's Data, on all cores.
func packChunks(chunks []chunk) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range chunks {
		group.Go(chunks[i].pack)
	}
	return group.Wait()
}

func (c *chunk) pack() error {
	var data strings.Builder
	encoded := base64.NewEncoder(base64.StdEncoding, &data)
	zipped := gzip.NewWriter(encoded)
	if err := errors.Join(json.NewEncoder(zipped).Encode(c.content()), zipped.Close(), encoded.Close()); err != nil {
		return fmt.Errorf("packing the dashboard's %s: %w", c.Name, err)
	}
	c.Data = template.HTML(data.String())
	return nil
}
