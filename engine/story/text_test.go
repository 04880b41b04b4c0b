package story

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/schema"
	"pennant/engine/score"
)

// example is the text in docs/play-by-play.md. Workbooks hold texts like it, so it must always read as it does now.
const example = "v19=1 v28=2 v37=3 v46=4 v55=5 v64=6 v73=7 v82=8 v91=9 h19=10 h28=11 h37=12 h46=13 h55=14 h64=15 h73=16 h82=17 h91=18|" +
	"S7:a14b G643.1F:a3c RE.B2e9 *d3 v37=19 S8.2Hu2 K2 / F8 L4 P2|roll #|: single|: double play|@ is hurt."

func exampleLeague() *league.League {
	l := &league.League{Teams: []league.Team{{Name: "Owls"}, {Name: "Hens"}}}
	for i := range 40 {
		l.Players = append(l.Players, league.Player{Name: fmt.Sprint("P", i+1)})
	}
	return l
}

func byName(_ league.Side, name, _ string) (id league.PlayerID) {
	_, _ = fmt.Sscanf(name, "P%d", &id)
	return id - 1
}

// read takes text for a game of whatever score it ends in.
func read(l *league.League, text string) (*league.Game, error) {
	g := &league.Game{Teams: [2]league.TeamID{0, 1}, Result: league.Result{Scored: true}}
	var listed []string
	if r, err := unpack(&league.PackedStory{Text: text, Players: ids(len(l.Players))}, nil, nil); err == nil {
		g.Score = [2]int{int(r.score[0]), int(r.score[1])}
		entries, _ := firstEntries(lineupChanges(&r.Story))
		for i := range entries {
			listed = append(listed, l.Players[i].Name)
		}
	}
	return g, readInto(l, g, strings.Join(listed, "; "), split(text), byName)
}

func ids(count int) (all []league.PlayerID) {
	for id := range league.PlayerID(count) {
		all = append(all, id)
	}
	return all
}

func TestTheTextFormIsStable(t *testing.T) {
	l := exampleLeague()
	g, err := read(l, example)
	if err != nil {
		t.Fatal(err)
	}
	told := Told(l, g)
	var got []string
	for _, step := range told.Steps {
		got = append(got, fmt.Sprintf("%d out: %s [%s]", step.Outs, step.Text, step.Dice))
	}
	want := []string{
		"0 out: P1 singles to left field. [roll 14: single]",
		"0 out: P2 hits into a double play to shortstop; P1 is forced out at second. [roll 3: double play]",
		"2 out: P3 reaches on an error by P10; P3 goes to second. []",
		"2 out: P3 is hurt. []",
		"2 out: P19 runs for P3. []",
		"2 out: P4 singles to center field; P19 scores. []",
		"2 out: P5 strikes out. []",
		"0 out: P10 flies out to center field. []", "1 out: P11 lines out to second base. []", "2 out: P12 pops out to the catcher. []",
	}
	if !slices.Equal(got, want) || told.Steps[5].Unearned != 1<<play.Second || told.Steps[5].BattedIn != 1<<play.Second {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if again := Pack(told, &Names{League: l, Teams: g.Teams}).Text; again != example {
		t.Errorf("it is written as\n%s", again)
	}
	if _, parts := Write(l, g); !strings.HasPrefix(parts[0], "PBP1 1/1 d3168adf:v19=1 ") {
		t.Errorf("it is saved as %s", parts[0])
	}
}

func TestALongStoryIsSplitIntoCellsThatMayComeInAnyOrder(t *testing.T) {
	l := exampleLeague()
	g, _ := read(l, example)
	told := Told(l, g)
	for i := range 9000 {
		told.Steps[0].Dice += fmt.Sprintf("; d%d shows %d", i%800, i)
	}
	g.Box.PlayByPlay = Pack(told, &Names{League: l, Teams: g.Teams})
	players, parts := Write(l, g)
	slices.Reverse(parts)
	back := &league.Game{Teams: g.Teams, Result: g.Result}
	if err := readInto(l, back, players, parts, byName); err != nil || len(parts) != 3 || len(parts[1]) > 32_767 || !reflect.DeepEqual(Told(l, back), told) {
		t.Errorf("%d parts: %v", len(parts), err)
	}
	if err := readInto(l, back, players, parts[1:], byName); err == nil {
		t.Error("a missing part went unseen")
	}
}

func FuzzAnyWordsComeBackThroughASpreadsheet(f *testing.F) {
	f.Add("Owls play P1's d20: 1.5,2.  #3 @ {x} ~7E | _x0041_ é\u00a0\n 007; ")
	l := exampleLeague()
	f.Fuzz(func(t *testing.T, words string) {
		g, _ := read(l, example)
		told := Told(l, g)
		told.Steps[0].Dice, told.Steps[3].Text = words, words
		g.Box.PlayByPlay = Pack(told, &Names{League: l, Teams: g.Teams})
		players, parts := Write(l, g)
		for i := range parts {
			parts[i] = schema.Clean(parts[i])
		}
		if err := readInto(l, g, players, parts, byName); err != nil || !reflect.DeepEqual(Told(l, g), told) {
			t.Errorf("%v: %q", err, parts)
		}
	})
}

// FuzzRead gives every text its right checksum, so as to reach what lies behind that.
func FuzzRead(f *testing.F) {
	f.Add(example)
	f.Add(strings.Replace(example, "/ F8", "/ +2 SB25.2X3 IW HR!nBt1 h01=20 FC16.1Fb CIe2 F8", 1))
	l := exampleLeague()
	f.Fuzz(func(t *testing.T, text string) {
		_ = readInto(l, &league.Game{}, text, strings.Split(text, "\n"), byName)
		g, err := read(l, text)
		if err != nil {
			return
		}
		told := Told(l, g)
		score.Lines(Plays(g))
		g.Box.PlayByPlay = Pack(told, &Names{League: l, Teams: g.Teams})
		for i, step := range Told(l, g).Steps {
			if was := told.Steps[i]; step.Text != was.Text || step.Dice != was.Dice || step.Score != was.Score {
				t.Fatalf("%+v became %+v", was, step)
			}
		}
	})
}

// readInto gives a game its saved story.
func readInto(l *league.League, g *league.Game, players string, parts []string, resolve Resolve) error {
	saved, err := Read(g, players, parts)
	if err != nil {
		return err
	}
	return saved.Attach(l, resolve)
}
