package dashboard

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/sync/errgroup"

	"pennant/engine/league"
)

// chunk is a part of the page's data: JSON, gzipped and in base64, which has no character that could end its element.
// Its content is made only when it is written, so that a large league is never all in memory at once.
type chunk struct {
	name    string
	content func() any
}

// writeChunks packs a batch of chunks at a time, on all cores, and writes them in order.
// Cores stand idle as a batch ends, so one is about a large season's worth.
func writeChunks(w io.Writer, chunks []chunk) error {
	cores := runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(chunks, 64*cores) {
		packed := make([]bytes.Buffer, len(batch))
		var group errgroup.Group
		group.SetLimit(cores)
		for i, c := range batch {
			group.Go(func() error { return c.pack(&packed[i]) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i := range packed {
			if _, err := packed[i].WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c chunk) pack(element *bytes.Buffer) error {
	element.WriteString(`<script type="text/plain" id="chunk-` + c.name + `">`)
	encoded := base64.NewEncoder(base64.StdEncoding, element)
	zipped := gzip.NewWriter(encoded)
	if err := errors.Join(json.NewEncoder(zipped).Encode(c.content()), zipped.Close(), encoded.Close()); err != nil {
		return fmt.Errorf("packing the dashboard's %s: %w", c.name, err)
	}
	element.WriteString("</script>\n")
	return nil
}

// chunksOfGames shares out a season's games, which are in order, by their numbers: game 250 in chunks
// of 100 is in "kind-season-2". The page finds a game by the same rule.
func chunksOfGames(kind string, size int, games []*league.Game, content func([]*league.Game) any) []chunk {
	var chunks []chunk
	for len(games) > 0 {
		part, count := games[0].Number/size, 1
		for count < len(games) && games[count].Number/size == part {
			count++
		}
		batch := games[:count]
		chunks = append(chunks, chunk{fmt.Sprintf("%s-%d-%d", kind, batch[0].Season, part), func() any { return content(batch) }})
		games = games[count:]
	}
	return chunks
}
