package dashboard_test

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"

	"pennant/engine/league"
	"pennant/report"
	"pennant/report/dashboard"
)

func TestTheSameLeagueGivesTheSameBytes(t *testing.T) {
	first := written(t, play(t, awkwardBook(t), playedOut))
	second := written(t, play(t, awkwardBook(t), playedOut))
	if !bytes.Equal(first, second) {
		t.Error("two runs wrote different pages")
	}
}

func TestStandingsAndOddsReadWithoutScripts(t *testing.T) {
	r := play(t, awkwardBook(t), midSeason)
	body := regexp.MustCompile(`(?s)<main.*</footer>`).Find(written(t, r))
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(body), "|"))
	want := []string{r.Headlines[0], markupName, "moonshot rules", "40 trials", "Pennant 1.2.3", "Seasons=2"}
	for row := range r.Teams {
		want = append(want, "|"+r.Table("standings").Show(row, "pct")+"|", "|"+r.Table("odds").Show(row, "p_most_esteem")+"|")
	}
	for _, words := range want {
		if !strings.Contains(text, words) {
			t.Errorf("the plain page lacks %q", words)
		}
	}
}

func TestOnlyALeagueWithDivisionsHasOddsOfWinningOne(t *testing.T) {
	r := play(t, awkwardBook(t), midSeason)
	if !bytes.Contains(written(t, r), []byte(">First place</th>")) {
		t.Error("without divisions, no column is headed First place")
	}
	r.Teams[0].Group = "East"
	if !bytes.Contains(written(t, r), []byte(">Win division</th>")) {
		t.Error("with divisions, no column is headed Win division")
	}
}

func TestTheListOfLeaguesCarriesItsMark(t *testing.T) {
	var page strings.Builder
	if err := dashboard.WriteIndex(&page, nil); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(page.String(), dashboard.IndexMark) {
		t.Error("the page could not be told from a user's own")
	}
}

func fullSeason(t testing.TB) *report.Report {
	return play(t, sampleBook(t, "cards", 30, league.GamesPerTeamSetting.OfInt(162), league.TrialsSetting.OfInt(4)), playedOut)
}

func TestAFullSeasonIsUnderEightMegabytes(t *testing.T) {
	t.Parallel()
	if size := len(written(t, fullSeason(t))); size >= 8_000_000 {
		t.Errorf("the page has %d bytes", size)
	}
}

func BenchmarkFullSeason(b *testing.B) {
	r := fullSeason(b)
	for b.Loop() {
		b.ReportMetric(float64(len(written(b, r)))/1e6, "MB")
	}
}
