package story

import (
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/score"
)

const (
	version = 1
	// partLength leaves room for a part's heading in a cell of 32,767 characters.
	partLength = 32_000
	// endMark keeps a space at the end of a part from being trimmed.
	endMark = "$"
	// longestName keeps the list of players within a cell. Read finds one whose name was cut by his line in the box score.
	longestName = 80
)

var (
	partHeading  = regexp.MustCompile(`^PBP(\d{1,4}) (\d{1,4})/(\d{1,4}) ([0-9a-f]{8}):`)
	escapeName   = strings.NewReplacer("~", "~7E", ";", "~3B", "[", "~5B")
	unescapeName = strings.NewReplacer("~7E", "~", "~3B", ";", "~5B", "[")
)

func restoreName(escaped string) string {
	if !strings.Contains(escaped, "~") { // a Replacer copies even a text that it leaves alone
		return escaped
	}
	return unescapeName.Replace(escaped)
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

// Write gives the cells that save a game's story: the list of its players, and its text in parts that each
// fit a cell. A game with no story has no parts.
func Write(l *league.League, g *league.Game) (players string, parts []string) {
	if !g.HasStory() {
		return "", nil
	}
	packed := g.Box.PlayByPlay
	listed := make([]string, len(packed.Players))
	for i, id := range packed.Players {
		listed[i] = escapeName.Replace(fmt.Sprintf("%.*s", longestName, l.Players[id].Name))
		own, hands := l.Players[id].ID, packed.Hands[i]
		if own != "" || hands != (league.Hands{}) {
			listed[i] += " [" + escapeName.Replace(fmt.Sprintf("%.*s", longestName, own)) + "]"
		}
		if hands != (league.Hands{}) {
			listed[i] += hands.Bats.String() + "/" + hands.Throws.String()
		}
	}
	return strings.Join(listed, "; "), split(packed.Text)
}

func split(text string) []string {
	parts, sum := make([]string, (len(text)+partLength-1)/partLength), checksum(text)
	for i := range parts {
		parts[i] = fmt.Sprintf("PBP%d %d/%d %s:%s%s", version, i+1, len(parts), sum, text[i*partLength:min((i+1)*partLength, len(text))], endMark)
	}
	return parts
}

var errDamaged = errors.New("its text has been changed or cut short")

// join puts parts together, in whatever order they come.
func join(parts []string) (string, error) {
	pieces, sum := make([]string, len(parts)), ""
	for _, part := range parts {
		heading := partHeading.FindStringSubmatch(part[:min(len(part), partHeadingLength)])
		if heading == nil {
			return "", errDamaged
		}
		written, _ := strconv.Atoi(heading[1])
		place, _ := strconv.Atoi(heading[2])
		count, _ := strconv.Atoi(heading[3])
		switch {
		case written > version:
			return "", errors.New("it was saved by a newer version of Pennant")
		case count != len(parts):
			return "", fmt.Errorf("the number of its rows is %d, and should be %d", len(parts), count)
		case written < version || place < 1 || place > count || !strings.HasSuffix(part, endMark):
			return "", errDamaged
		}
		pieces[place-1], sum = part[len(heading[0]):len(part)-len(endMark)], heading[4]
	}
	text := strings.Join(pieces, "")
	if checksum(text) != sum {
		return "", errDamaged
	}
	return text, nil
}

const partHeadingLength = len("PBP9999 9999/9999 01234567:")

// Resolve finds or makes a player whom a saved story names, but who has no line in the game's box score.
// It may return NoPlayer.
type Resolve func(side league.Side, name, id string) league.PlayerID

// Saved is a story that Write saved, and that fits its game's result. Its players are not yet found in the league.
type Saved struct {
	game *league.Game
	line [2][]int // its runs by inning
	// Until they are found, its players are known by their places in its list.
	packed  *league.PackedStory
	entries []league.Change
	pitched []league.PlayerID // in order
	listed  []listedPlayer
}

// Read checks the cells that Write gave against their game's result. It looks at nothing else of the game and
// changes nothing, so many may be read at once, while the logs are.
// Its errors, like those of Attach, can follow "The play-by-play is left out:".
func Read(g *league.Game, players string, parts []string) (*Saved, error) {
	text, err := join(parts)
	if err != nil {
		return nil, err
	}
	packed := &league.PackedStory{Text: text, Players: make([]league.PlayerID, castSize(text))}
	for i := range packed.Players {
		packed.Players[i] = league.PlayerID(i)
	}
	// Its phrases are read too, since Told must not fail later on one, or on a player who has no place in the list.
	nameless := &Names{League: &league.League{}, Teams: [2]league.TeamID{league.NoTeam, league.NoTeam}, called: func(league.PlayerID) string { return "" }}
	r, err := unpack(packed, nil, nameless)
	if err != nil {
		return nil, err
	}
	changes := lineupChanges(&r.Story)
	entries, err := firstEntries(changes)
	if err != nil {
		return nil, err
	}
	if len(entries) != len(packed.Players) {
		return nil, errOutOfTurn
	}
	line, err := checkScore(g, r)
	if err != nil {
		return nil, err
	}
	var pitched []league.PlayerID
	for _, c := range changes {
		if c.Position == league.Pitcher {
			pitched = append(pitched, c.Player)
		}
	}
	return &Saved{g, line, packed, entries, pitched, parsePlayers(players, len(entries))}, nil
}

// Attach gives the story to its game, once the game's lines have been read, and puts those in its order.
func (s *Saved) Attach(l *league.League, resolve Resolve) error {
	box := s.game.Box
	if box == nil {
		box = &league.Box{}
	}
	if len(box.Line[league.Away]) > 0 && !slices.EqualFunc(s.line[:], box.Line[:], slices.Equal) {
		return errors.New("its runs by inning are not those of the Line Score in Games")
	}
	m := matcher{Saved: s, league: l, box: box}
	players, err := m.match(resolve)
	if err != nil {
		return err
	}
	hands := make([]league.Hands, len(s.listed))
	for i, listed := range s.listed {
		hands[i] = listed.hands
	}
	s.game.Box, box.PlayByPlay = box, &league.PackedStory{Text: s.packed.Text, Players: players, Hands: hands}
	pitched := make([]league.PlayerID, len(s.pitched))
	for i, place := range s.pitched {
		pitched[i] = players[place]
	}
	score.SortLines(box, players, pitched)
	return nil
}

var errOutOfTurn = errors.New("its players are numbered out of turn")

// castSize is the highest number that a story's lineups and substitutions give a player.
func castSize(text string) (highest int) {
	starters, rest, _ := strings.Cut(text, sectionMark)
	steps, _, _ := strings.Cut(rest, sectionMark)
	changes := strings.Split(starters+" "+steps, "=")[1:]
	for _, after := range changes {
		if number, err := strconv.Atoi(after[:numberLength(after)]); err == nil && number <= len(changes) {
			highest = max(highest, number)
		}
	}
	return highest
}

// lineupChanges are the starters and then the substitutions.
func lineupChanges(s *league.Story) []league.Change {
	return slices.Concat(s.Starters(), substitutions(s))
}

// firstEntries are the changes by which each player came into the game. Pack numbers players in that order.
func firstEntries(changes []league.Change) (entries []league.Change, _ error) {
	for _, c := range changes {
		if int(c.Player) > len(entries) {
			return nil, errOutOfTurn
		} else if int(c.Player) == len(entries) {
			entries = append(entries, c)
		}
	}
	return entries, nil
}

func checkScore(g *league.Game, r *Recorder) (line [2][]int, _ error) {
	for i := range r.Steps {
		if step := &r.Steps[i]; !step.Aside {
			if len(line[step.Batting]) < int(step.Inning) {
				line[step.Batting] = append(line[step.Batting], 0)
			}
			if len(line[step.Batting]) < int(step.Inning) {
				return line, fmt.Errorf("it skips inning %d", len(line[step.Batting]))
			}
			line[step.Batting][step.Inning-1] += int(step.Runs)
		}
	}
	away, home := int(r.score[league.Away]), int(r.score[league.Home])
	switch {
	case len(line[league.Away]) == 0:
		return line, errors.New("it has no plays")
	case !g.Scored:
		return line, fmt.Errorf("it ends %d-%d, but Games has no score", away, home)
	case g.Score != [2]int{away, home}:
		return line, fmt.Errorf("it ends %d-%d, but Games has %d-%d", away, home, g.Score[league.Away], g.Score[league.Home])
	}
	return line, nil
}

// listedPlayer is an entry in a saved story's list of players.
type listedPlayer struct {
	name, id string
	hands    league.Hands
}

// parsePlayers gives blanks for a list of the wrong length, since it cannot tell which entry is whose.
func parsePlayers(text string, count int) []listedPlayer {
	listed := make([]listedPlayer, count)
	if entries := strings.Split(text, ";"); len(entries) == count {
		for i, entry := range entries {
			name, rest, _ := strings.Cut(entry, "[")
			end := max(strings.LastIndex(rest, "]"), 0)
			bats, throws, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(rest[end:]), "]"), "/")
			listed[i] = listedPlayer{restoreName(strings.TrimSpace(name)), restoreName(rest[:end]), league.Hands{
				Bats: league.Named[league.Hand](league.HandNames, bats), Throws: league.Named[league.Hand](league.HandNames, throws),
			}}
		}
	}
	return listed
}

// matcher finds a saved story's players among its game's lines, so that the two agree whatever has become of Players.
type matcher struct {
	*Saved
	league *league.League
	box    *league.Box

	rescored *league.Box // the story's own lines, once they are needed
}

func (m *matcher) match(resolve Resolve) ([]league.PlayerID, error) {
	players := slices.Repeat([]league.PlayerID{league.NoPlayer}, len(m.entries))
	for _, same := range []func(int, *league.BattingLine) bool{m.sameID, m.sameName, m.sameCounts} {
		for i, entry := range m.entries {
			for n := 0; n < len(m.box.Batting) && players[i] == league.NoPlayer; n++ {
				line := &m.box.Batting[n]
				if line.Side == entry.Side && line.Player != league.NoPlayer && same(i, line) && !slices.Contains(players, line.Player) {
					players[i] = line.Player
				}
			}
		}
	}
	for i, listed := range m.listed {
		if players[i] == league.NoPlayer && listed.name != "" {
			players[i] = resolve(m.entries[i].Side, listed.name, listed.id)
		}
		if players[i] == league.NoPlayer && listed.name != "" {
			return nil, fmt.Errorf("its player %s is not in the league", schema.Quote(listed.name))
		} else if players[i] == league.NoPlayer {
			return nil, fmt.Errorf("its Players should list %d names, with semicolons between them", len(players))
		}
	}
	return players, nil
}

func (m *matcher) sameID(i int, line *league.BattingLine) bool {
	return m.listed[i].id != "" && m.listed[i].id == m.league.Players[line.Player].ID
}

func (m *matcher) sameName(i int, line *league.BattingLine) bool {
	return m.listed[i].name == m.league.Players[line.Player].Name
}

// sameCounts finds a player who has been renamed in the logs but not in the list.
func (m *matcher) sameCounts(i int, line *league.BattingLine) bool {
	if m.rescored == nil {
		m.rescored = score.Lines(mustUnpack(m.packed, nil))
	}
	who := league.PlayerID(i)
	at := slices.IndexFunc(m.rescored.Batting, func(own league.BattingLine) bool { return own.Player == who })
	return at >= 0 && m.rescored.Batting[at].Slot == line.Slot && m.rescored.Batting[at].Stats == line.Stats &&
		pitched(m.rescored, who) == pitched(m.box, line.Player)
}

// pitched is a player's pitching counts, without the decisions.
func pitched(box *league.Box, player league.PlayerID) (counts [league.CompleteGames]int16) {
	for i := range box.Pitching {
		if box.Pitching[i].Player == player {
			copy(counts[:], box.Pitching[i].Stats[:])
		}
	}
	return counts
}
